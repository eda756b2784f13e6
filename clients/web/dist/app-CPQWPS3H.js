import"./chunk-KXYGCNQ6.js";
