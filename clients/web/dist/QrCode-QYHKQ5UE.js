import{a as o}from"./chunk-YZDGHRNZ.js";import"./chunk-B36WOGBB.js";export{o as QrCode};
