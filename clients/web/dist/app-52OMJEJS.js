import"./chunk-B36WOGBB.js";
