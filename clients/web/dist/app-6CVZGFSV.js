import"./chunk-ALEYFEVK.js";
