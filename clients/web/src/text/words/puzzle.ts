// The daily puzzle.
import { count, guesses } from "./count";

export const en = {
  dailyPuzzle: "Daily puzzle",
  puzzleIsNew: "New today",
  puzzleIsBegun: (made: number) => `Begun: ${guesses(made)}`,
  puzzleIsSolved: (made: number) => `Solved in ${guesses(made)}`,
  puzzleIsFailed: "Not solved",
  streak: (days: number) => `Streak: ${days}`,
  puzzleRules:
    "Find the day's secret, four different digits, in ten guesses. Everyone has the same one.",
  streakRule: "Each day that you solve in a row adds to your streak.",

  puzzleDates: "Puzzles by date",
  dayBefore: "The day before",
  dayAfter: "The day after",
  todaysPuzzle: "Today's puzzle",
  practice: "Practice",
  practiceHint: "This day is over, so it does not count for your streak.",
  noSuchDate: "This link has no puzzle's date. Check that you copied all of it.",
  puzzleNotYet: "This day has not begun where you are. Its puzzle opens at your midnight.",

  guessOf: (turn: number, most: number) => `Guess ${turn} of ${most}`,
  lastGuess: "Last guess",
  overtaken: "You had played elsewhere, so this guess was not played.",

  puzzleSecret: "The secret",
  nextPuzzleIn: "Next puzzle in",
  practiseEarlier: "Play an earlier day",
  guessesNeeded: "Guesses needed",
  yourPuzzles: "You, in all",
  everyonesPuzzles: "Everyone, this day",
  thisResult: "your result this day",
};

export const es: typeof en = {
  dailyPuzzle: "Acertijo del día",
  puzzleIsNew: "Hay uno nuevo",
  puzzleIsBegun: (made) => `Empezado: ${count(made, "intento")}`,
  puzzleIsSolved: (made) => `Resuelto en ${count(made, "intento")}`,
  puzzleIsFailed: "Sin resolver",
  streak: (days) => `Racha: ${days}`,
  puzzleRules:
    "Descubre el secreto del día, de cuatro cifras distintas, en diez intentos. Es el mismo para todos.",
  streakRule: "Cada día seguido que lo resuelves suma a tu racha.",

  puzzleDates: "Acertijos por fecha",
  dayBefore: "El día anterior",
  dayAfter: "El día siguiente",
  todaysPuzzle: "El acertijo de hoy",
  practice: "Práctica",
  practiceHint: "Este día ya pasó, así que no cuenta para tu racha.",
  noSuchDate: "Este enlace no tiene la fecha de un acertijo. Revisa que lo hayas copiado entero.",
  puzzleNotYet: "Este día aún no empieza donde estás. Su acertijo se abre a tu medianoche.",

  guessOf: (turn, most) => `Intento ${turn} de ${most}`,
  lastGuess: "Último intento",
  overtaken: "Ya habías jugado en otro lugar, así que este intento no se jugó.",

  puzzleSecret: "El secreto",
  nextPuzzleIn: "El próximo, en",
  practiseEarlier: "Jugar un día anterior",
  guessesNeeded: "Intentos necesarios",
  yourPuzzles: "Tú, en total",
  everyonesPuzzles: "Todos, este día",
  thisResult: "tu resultado de este día",
};
