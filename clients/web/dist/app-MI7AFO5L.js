import"./chunk-RIRTF5NH.js";
