import { hasMessage, t } from "../../../lib/i18n";

/** The server names the lessons, so a page that was loaded before an upgrade may lack the words for one. */
const wordsOf = (key: string): string => (hasMessage(key) ? t(key) : "");

export const chapterTitle = (chapter: string): string => wordsOf(`lesson.chapter.${chapter}`);
export const lessonTitle = (lesson: string): string => wordsOf(`lesson.title.${lesson}`);
export const taskOf = (step: string): string => wordsOf(`lesson.step.${step}`);
