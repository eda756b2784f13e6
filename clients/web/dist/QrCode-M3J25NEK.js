import{a as o}from"./chunk-VF75PXMF.js";import"./chunk-ALEYFEVK.js";export{o as QrCode};
