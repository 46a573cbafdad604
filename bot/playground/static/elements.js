// Strings among the children become text nodes: nothing on this page is ever parsed as HTML.
export function element(tag, { data, ...properties } = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  Object.assign(node.dataset, data);
  node.append(...children.filter(Boolean));
  return node;
}

export const fullName = (who) => who.title || [who.first_name, who.last_name].filter(Boolean).join(" ");

export const colour = (who) => `colour${who.is_bot ? 5 : Math.abs(who.id) % 7}`;

export function avatar(who) {
  const [initial] = new Intl.Segmenter().segment(fullName(who));
  return element("span", { className: `avatar ${colour(who)}`, ariaHidden: "true" }, initial?.segment);
}
