export const THEME_KEY = "boxman-theme";

/** This runs before the first paint, so that the page does not flash in the wrong theme. */
export const THEME_SCRIPT = `try{const theme=localStorage.getItem("${THEME_KEY}");if(theme)document.documentElement.dataset.theme=theme}catch{}`;
