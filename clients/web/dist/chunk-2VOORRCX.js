import{Aa as e}from"./chunk-EY4F4ZLW.js";import{l as n}from"./chunk-L72IEAXX.js";function l({error:r}){return r===void 0?null:n("p",{class:"problem",role:"alert",children:e(r)})}export{l as a};
