import"./chunk-MPFARLIR.js";
