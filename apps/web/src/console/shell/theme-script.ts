export const THEME_KEY = "boxman-theme";

/** Runs before the first paint, so that a chosen theme does not flash the other. */
export const THEME_SCRIPT = `try{const theme=localStorage.getItem("${THEME_KEY}");if(theme)document.documentElement.dataset.theme=theme}catch{}`;
