// Carries a screen from Chromium, where every scene can be reached, into the app's own web view.
// Node for node: markup would lose the empty ones.

/** Runs in the page that is copied. */
export function describeBody() {
  const describe = (node) =>
    node instanceof Element
      ? {
          tag: [node.namespaceURI, node.localName],
          attributes: [...node.attributes].map(({ name, value }) => [name, value]),
          children: [...node.childNodes].map(describe),
        }
      : { isComment: node instanceof Comment, data: node.data };
  return [...document.body.childNodes].map(describe);
}

/** Runs in the page that takes the copy. */
export function rebuildBody(nodes) {
  const build = ({ tag, attributes, children, isComment, data }) => {
    if (!tag) return isComment ? new Comment(data) : new Text(data);
    const element = document.createElementNS(...tag);
    for (const [name, value] of attributes) {
      // The content security policy refuses the attribute.
      if (name === 'style') element.style.cssText = value;
      else element.setAttribute(name, value);
    }
    element.append(...children.map(build));
    return element;
  };
  document.body.replaceChildren(...nodes.map(build));
  for (const dialog of document.querySelectorAll('dialog[open]')) {
    dialog.open = false;
    dialog.showModal();
  }
}
