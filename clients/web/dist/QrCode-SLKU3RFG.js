import{a as o}from"./chunk-W6THDDRB.js";import"./chunk-MPFARLIR.js";export{o as QrCode};
