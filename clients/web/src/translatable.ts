// Keeps the page working under a browser's translator.
//
// A translator replaces each text node with its own, and Preact would go on changing the one that
// was taken out. So each piece of text gets a span of its own, which is replaced whenever the text
// changes. The translator then sees new text, and translates that too.
import { type ComponentChildren, h, options } from "preact";

/** The elements that can hold nothing but text. */
const TEXT_ONLY = ["option", "text"];

let isWrapping = false;

const nextHook = options.vnode;
options.vnode = (node) => {
  const holdsMarkup = typeof node.type === "string" && !TEXT_ONLY.includes(node.type);
  if (holdsMarkup && !isWrapping && "children" in node.props) {
    isWrapping = true;
    node.props.children = wrapText(node.props.children);
    isWrapping = false;
  }
  nextHook?.(node);
};

function wrapText(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapText);
  const isText = typeof children === "number" || (typeof children === "string" && children.trim());
  return isText ? h("span", { key: children }, children) : children;
}
