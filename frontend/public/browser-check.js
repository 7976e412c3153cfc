// See `build.target` in vite.config.js.
if (
  !(
    typeof CSS !== "undefined" &&
    typeof CSS.supports === "function" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("height", "1lh")
  )
) {
  document.getElementById("old-browser").removeAttribute("hidden");
  document.body.removeChild(document.getElementById("root"));
}
