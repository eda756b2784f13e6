// What is around every screen: the header, the settings and the rules.
import { count } from "./count";

/** Such as "2 picas (the 4 and the 3)". */
function named(noun: string, digits: string[], the: string, and: string): string {
  const list = digits.map((digit) => `${the} ${digit}`).join(", ");
  return `${count(digits.length, noun)} (${list.replace(/,(?!.*,)/, ` ${and}`)})`;
}

export const en = {
  otherLanguage: "Español",
  sound: "Sound",
  music: "Music",
  effects: "Sound effects",
  settings: "Settings",
  notifications: "Notify me when it is my turn",
  notificationsHint: "The game must stay open, in any tab.",
  notificationsBlocked: "This browser blocks the game's notifications. Allow them in its settings.",
  notificationsMissing: "This browser offers no notifications here.",
  install: "Install as an app",
  close: "Close",
  cancel: "Cancel",
  showMore: "Show more",
  loading: "Loading…",
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  sending: "Sending…",
  toLobby: "Back to the start",
  sections: "Sections",
  play: "Play",
  waitingElsewhere: (matches: number) => `Other matches that need you: ${matches}`,
  copy: "Copy link",
  copied: "Copied",
  share: "Share",

  howToPlay: "How to play",
  ruleFija: "Fija: a right digit in the right place.",
  rulePica: "Pica: a right digit in the wrong place.",
  ruleMarks: "To keep notes, tap the pencil and then a key, or hold the key down.",
  exampleSecret: "Secret",
  example: (fijas: string[], picas: string[]) =>
    `${named("fija", fijas, "the", "and")} and ${named("pica", picas, "the", "and")}.`,
};

export const es: typeof en = {
  otherLanguage: "English",
  sound: "Sonido",
  music: "Música",
  effects: "Efectos de sonido",
  settings: "Ajustes",
  notifications: "Avisarme cuando sea mi turno",
  notificationsHint: "El juego debe seguir abierto, en cualquier pestaña.",
  notificationsBlocked: "Este navegador bloquea los avisos del juego. Permítelos en sus ajustes.",
  notificationsMissing: "Este navegador no ofrece avisos aquí.",
  install: "Instalar como aplicación",
  close: "Cerrar",
  cancel: "Cancelar",
  showMore: "Ver más",
  loading: "Cargando…",
  connecting: "Conectando…",
  reconnecting: "Reconectando…",
  sending: "Enviando…",
  toLobby: "Volver al inicio",
  sections: "Secciones",
  play: "Jugar",
  waitingElsewhere: (matches) => `Otras partidas que te esperan: ${matches}`,
  copy: "Copiar enlace",
  copied: "Copiado",
  share: "Compartir",

  howToPlay: "Cómo se juega",
  ruleFija: "Fija: una cifra correcta en su lugar.",
  rulePica: "Pica: una cifra correcta en otro lugar.",
  ruleMarks: "Para tomar notas, toca el lápiz y luego una tecla, o mantén la tecla pulsada.",
  exampleSecret: "Secreto",
  example: (fijas, picas) =>
    `${named("fija", fijas, "el", "y")} y ${named("pica", picas, "el", "y")}.`,
};
