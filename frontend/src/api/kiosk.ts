/** Whether this page is the kiosk. It has a login of its own, so it is entered and left only by loading a page. */
export const atKiosk: boolean = location.pathname.replace(/\/$/, "") === new URL("kiosk", document.baseURI).pathname;
