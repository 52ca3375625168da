import { build } from "../ui/dom.js";
/** @param {HTMLElement} root */
export function mount(root) {
  root.append(build('<h1>Gemline <a href="#/classic">Classic</a></h1>').root);
}
