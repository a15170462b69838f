export const MAX_ITEMS_PER_FEED = 5000;
export const MAX_TITLE_LENGTH = 500;
export const MAX_SUMMARY_LENGTH = 20_000;
export const MAX_CATEGORIES = 20;
export const MAX_CATEGORY_LENGTH = 200;
