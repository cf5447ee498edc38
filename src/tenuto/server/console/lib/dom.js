// The only place that makes nodes. A string always becomes a text node, so no data can turn into markup.

const SVG = "http://www.w3.org/2000/svg";

/** h("a.button", {href}, "Text"). The attributes are optional; null, undefined and false are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const drawn = tag === "svg" || tag === "path";
  const element = drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (isNothing(value)) continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name === "style")
      Object.assign(element.style, value); // The policy forbids the attribute.
    else element.setAttribute(name, value === true ? "" : value);
  }
  for (const node of nodesOf(rest)) element.append(node);
  return element;
}

/** Gives `parent` these children, but keeps the nodes that match, and so focus, selection and scrolling. */
export function patch(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node, place) => [identity(node, place), node]));
  const wanted = nodesOf(children).map((node, place) => {
    const key = identity(node, place);
    const match = old.get(key);
    old.delete(key);
    return match && match !== node ? update(match, node) : node;
  });
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (name === "open" || node.getAttribute(name) === value) continue; // The reader opens and closes.
    if (value === null) node.removeAttribute(name);
    else if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  node.onclick = model.onclick;
  patch(node, [...model.childNodes]);
  return node;
}

function identity(node, place) {
  return `${node.nodeName} ${node.dataset?.key === undefined ? place : `key ${node.dataset.key}`}`;
}

function nodesOf(children) {
  const given = children.flat(Infinity).filter((child) => !isNothing(child) && child !== "");
  return given.map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

function isNothing(value) {
  return value === null || value === undefined || value === false;
}
