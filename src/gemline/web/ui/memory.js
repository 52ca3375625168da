/** Small things that this browser keeps. Storage can be refused or full, and nothing may depend on it. */

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`gemline.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`gemline.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
