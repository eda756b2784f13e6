import{a as o}from"./chunk-XNUJVQ2Y.js";import"./chunk-RIRTF5NH.js";export{o as QrCode};
