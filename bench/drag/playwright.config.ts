import browserTests from "../../frontend/e2e/playwright.config";

export default { ...browserTests, workers: 1 };
