import{a as o}from"./chunk-5AO32Z25.js";import"./chunk-KXYGCNQ6.js";export{o as QrCode};
