import{a}from"./chunk-WQURKTDN.js";import"./chunk-L72IEAXX.js";export{a as QrCode};
