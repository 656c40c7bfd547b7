// Addresses within Powderhorn. They are written from its top, which in the edition with no server may be any folder.

const { root = "/", edition } = document.documentElement.dataset;

/** Whether this is that edition. */
export const isSite = edition === "site";

/** @param {string} path it begins with a slash */
export const addressOf = (path) => root + path.slice(1);

/** @param {string} path */
export const visit = (path) => location.assign(addressOf(path));
