// What spans matches: the list of them, profiles, devices and the leaderboard.

export const en = {
  myMatches: "My matches",
  unfinished: "Unfinished",
  finished: "Finished",
  noMatches: "You have no matches yet.",
  profileOf: (name: string) => `Profile of ${name}`,

  profile: "Profile",
  anonymous: "Anonymous",
  banned: "banned",
  rating: "Rating",
  rank: "Rank",
  record: { wins: "Wins", losses: "Losses", draws: "Draws" },
  provisionalHint:
    "A rating with a ? is provisional. It settles after a dozen or so rated matches.",
  challenge: "Challenge",
  takesNoChallenges: "This player takes no challenges.",
  takeChallenges: "Let others challenge me",
  copyProfileLink: "Copy my profile's link",

  useOnAnotherDevice: "Use on another device",
  deviceHint:
    "Scan this, or open the link, on your other device. Whoever has it can play as you, so keep it to yourself.",
  deviceLink: "Link for your other device",
  deviceQr: "QR code of the link for your other device",
  signOutOthers: "Sign out other devices",
  confirmSignOut: "Sign out every other device?",
  signOutHint: "Every link that you have made for another device stops working too.",
  othersSignedOut: "Only this device is signed in.",
  playHereAs: (name: string) => `Play as ${name} on this device?`,
  replacesPlayer:
    "This browser already has a player with matches of their own. You will lose the way back to those, unless another device has that player too.",
  alreadyHere: (name: string) => `You already play as ${name} on this device.`,
  deviceLinkSpent: "This link does not work. Make a new one on your other device.",

  deleteData: "Delete my data",
  confirmDelete: "Delete your data for good?",
  deleteHint:
    "You resign your unfinished matches, and lose your rating and your record. Your opponents keep their matches, without your name.",
  deleted: "Your data has been deleted.",

  leaderboard: "Leaderboard",
  people: "People",
  bots: "Bots",
  nobodyRanked: "Nobody is ranked yet.",
  leaderboardHint:
    "It lists players whose rating has settled, and who have played a rated match in the last 30 days.",
};

export const es: typeof en = {
  myMatches: "Mis partidas",
  unfinished: "Sin terminar",
  finished: "Terminadas",
  noMatches: "Aún no tienes partidas.",
  profileOf: (name) => `Perfil de ${name}`,

  profile: "Perfil",
  anonymous: "Anónimo",
  banned: "vetado",
  rating: "Puntuación",
  rank: "Puesto",
  record: { wins: "Victorias", losses: "Derrotas", draws: "Empates" },
  provisionalHint:
    "Una puntuación con ? es provisional. Se asienta tras una docena de partidas por puntos, más o menos.",
  challenge: "Retar",
  takesNoChallenges: "Este jugador no acepta retos.",
  takeChallenges: "Dejar que otros me reten",
  copyProfileLink: "Copiar el enlace de mi perfil",

  useOnAnotherDevice: "Usar en otro dispositivo",
  deviceHint:
    "Escanea esto, o abre el enlace, en tu otro dispositivo. Quien lo tenga puede jugar como tú, así que no lo compartas.",
  deviceLink: "Enlace para tu otro dispositivo",
  deviceQr: "Código QR del enlace para tu otro dispositivo",
  signOutOthers: "Cerrar las otras sesiones",
  confirmSignOut: "¿Cerrar la sesión en los demás dispositivos?",
  signOutHint: "También dejan de servir los enlaces que hayas creado para otro dispositivo.",
  othersSignedOut: "Solo este dispositivo tiene la sesión abierta.",
  playHereAs: (name) => `¿Jugar como ${name} en este dispositivo?`,
  replacesPlayer:
    "Este navegador ya tiene un jugador con sus propias partidas. No podrás volver a ellas, salvo que otro dispositivo también tenga a ese jugador.",
  alreadyHere: (name) => `Ya juegas como ${name} en este dispositivo.`,
  deviceLinkSpent: "Este enlace no sirve. Crea otro en tu otro dispositivo.",

  deleteData: "Borrar mis datos",
  confirmDelete: "¿Borrar tus datos para siempre?",
  deleteHint:
    "Te rindes en tus partidas sin terminar, y pierdes tu puntuación y tu historial. Tus rivales conservan sus partidas, sin tu nombre.",
  deleted: "Tus datos se borraron.",

  leaderboard: "Clasificación",
  people: "Personas",
  bots: "Bots",
  nobodyRanked: "Aún no hay nadie en la clasificación.",
  leaderboardHint:
    "Muestra a quienes tienen una puntuación asentada y jugaron una partida por puntos en los últimos 30 días.",
};
