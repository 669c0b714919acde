// The page's own texts. What the games say comes from the library.

export type Lang = "pt" | "en";
/** A message in both languages. The engine throws these. */
export interface Text extends Record<Lang, string> {
  /** The setting that the message refuses, which it names first. */
  setting?: string | null;
}

export function isText(value: unknown): value is Text {
  const { pt, en } = Object(value) as Record<Lang, unknown>;
  return typeof pt === "string" && typeof en === "string";
}

/** The message of anything that was thrown. */
export function explain(error: unknown): Text {
  return isText(error) ? error : { pt: String(error), en: String(error) };
}

export function bothLanguages(pick: (t: Texts) => string): Text {
  return { pt: pick(texts("pt")), en: pick(texts("en")) };
}

export function texts(lang: Lang) {
  const say = (pt: string, en: string) => (lang === "pt" ? pt : en);
  const locale = say("pt-BR", "en");
  const format = (options: Intl.NumberFormatOptions) => {
    const formatter = new Intl.NumberFormat(locale, options);
    return (value: number) => formatter.format(value);
  };
  const number = format({});
  const time = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return {
    locale,
    number,
    percent: format({ style: "percent" }),
    time: (milliseconds: number) => time.format(milliseconds),
    range: (least: number, most: number) => say(`de ${least} a ${most}`, `${least} to ${most}`),

    menu: say("Início", "Home"),
    back: say("Voltar", "Back"),
    close: say("Fechar", "Close"),
    cancel: say("Cancelar", "Cancel"),
    sound: say("Som", "Sound"),
    otherLanguage: say("English", "Português"),
    open: say("Abrir gravação", "Open a record"),
    dropHere: say("Solte aqui a gravação ou o labirinto", "Drop the record or the maze here"),
    tagline: say(
      "Três jogos em um só arquivo, sem instalação e sem internet.",
      "Three games in one file, with no install and no network.",
    ),
    blurbs: {
      pacman: say("Um labirinto novo a cada fase.", "A new maze in every phase."),
      "vinte-um": say(
        "Três cartas, e dicas da melhor jogada.",
        "Three cards, and hints of best play.",
      ),
      "board-game": say("Um anel que cresce e encolhe.", "A ring that grows and shrinks."),
    },
    watchHint: say(
      "Abra ou arraste para cá a gravação de qualquer jogo, para revê-lo passo a passo.",
      "Open or drop the record of any game, to go through it step by step.",
    ),
    play: say("Jogar", "Play"),
    resume: say("Continuar", "Continue"),
    pause: say("Pausar", "Pause"),
    newGame: say("Novo jogo", "New game"),
    start: say("Começar", "Start"),
    playAgain: say("Jogar de novo", "Play again"),
    repeatSeed: say("Repetir a semente", "Repeat the seed"),
    save: say("Salvar", "Save"),
    watch: say("Rever", "Replay"),
    rules: say("Regras", "Rules"),
    keys: say("Teclas", "Keys"),
    moreSettings: say("Mais opções", "More settings"),
    freshSeed: say("em branco, é sorteada", "blank for a fresh one"),
    cannotStart: say("Não foi possível começar o jogo", "The game cannot start"),
    notInThisBrowser: say(
      "Este jogo continua uma gravação, e não está guardado neste navegador.",
      "This game continues a record, and is not kept in this browser.",
    ),
    yourGames: say("Seus jogos", "Your games"),
    finished: say("Terminado", "Finished"),
    result: say("Resultado", "Result"),
    fromOlderPage: say(
      "De uma versão anterior desta página",
      "From an earlier version of this page",
    ),
    delete: say("Apagar", "Delete"),
    askDelete: say("Apagar este jogo?", "Delete this game?"),
    noRoom: say(
      "O armazenamento do navegador está cheio ou bloqueado. Salve este jogo para não o perder.",
      "The browser's storage is full or blocked. Save this game, or it will be lost.",
    ),
    saveNow: say("Salvar agora", "Save it now"),

    stop: say("Parar", "Stop"),
    stopped: say("Jogo interrompido", "Game stopped"),
    arrows: say("Setas", "Arrows"),
    space: say("Espaço", "Space"),
    move: say("Mover", "Move"),
    swipeToStart: say("Deslize o dedo para começar", "Swipe to start"),
    directions: {
      U: say("Para cima", "Up"),
      L: say("Para a esquerda", "Left"),
      R: say("Para a direita", "Right"),
      D: say("Para baixo", "Down"),
    },
    mazeAt: (x: number, y: number) =>
      say(`Labirinto. Pac-Man está em x ${x}, y ${y}.`, `The maze. Pac-Man is at x ${x}, y ${y}.`),
    mazeFile: say("Labirinto de um arquivo…", "Maze from a file…"),
    ownMaze: (name?: string) =>
      say(`Usar o labirinto ${name ?? "atual"}`, `Use the maze ${name ?? "in play"}`),

    deal: say("Apostar", "Bet"),
    allIn: say("Tudo", "All in"),
    leave: say("Sair da mesa", "Leave"),
    askLeave: say("Sair da mesa?", "Leave the table?"),
    leaveHelp: say(
      "Isso encerra o jogo. Para continuar depois, basta fechar a página: ele fica guardado.",
      "That ends the game. To go on later, just close the page: the game is kept.",
    ),
    hint: say("Dica", "Hint"),
    bestChoice: say("melhor opção", "best choice"),
    choice: say("Opção", "Choice"),
    hintWaits: say(
      "A dica aparece quando há uma escolha a fazer.",
      "Hints come when there is a choice to make.",
    ),

    roll: say("Jogar o dado", "Roll the die"),
    die: (face: number) => say(`Dado: ${face}`, `Die: ${face}`),
    person: say("pessoa", "person"),
    computer: say("computador", "computer"),
    badSeat: (name: string, text: string) =>
      say(
        `${name} deve ser pessoa ou computador, e não "${text}"`,
        `${name} must be person or computer, not "${text}"`,
      ),
    sitsOut: say("perde a vez", "sits out"),
    turnOf: (who: string) => say(`Vez do ${who}`, `${who} to play`),
    log: say("Jogadas anteriores", "Earlier moves"),

    record: say("Gravação", "Record"),
    loading: say("Carregando a gravação…", "Loading the record…"),
    cannotOpen: say("Não foi possível abrir", "Cannot open"),
    openAgain: say(
      "Esta gravação não está guardada neste navegador. Abra o arquivo dela.",
      "This record is not kept in this browser. Open its file.",
    ),
    timeline: say("Linha do tempo", "Timeline"),
    stepOf: (step: number, steps: number) =>
      say(`Passo ${number(step)} de ${number(steps)}`, `Step ${number(step)} of ${number(steps)}`),
    run: say("Reproduzir", "Play"),
    stepBack: say("Passo anterior", "Previous step"),
    stepOn: say("Próximo passo", "Next step"),
    markBack: say("Marca anterior", "Previous mark"),
    markOn: say("Próxima marca", "Next mark"),
    mark: say("Marca", "Mark"),
    speed: say("Velocidade", "Speed"),
    takeOver: say("Jogar daqui", "Play from here"),
    marks: {
      phase: say("nova fase", "new phase"),
      lostLife: say("vida perdida", "lost life"),
      capture: say("captura", "capture"),
      win: say("vitória", "win"),
      defeat: say("derrota", "defeat"),
      growth: say("casa inserida", "square inserted"),
      destruction: say("casa destruída", "square destroyed"),
    },
    options: say("Opções", "Options"),
    showNotes: say("Anotações do bot", "The bot's notes"),
    showOdds: say("Chances de cada monstro", "Each monster's odds"),
    showLine: say("Linha que o bot recebeu", "The line that the bot got"),
    noLine: say(
      "O bot não vê a captura. A linha seguinte é a do início da próxima vida.",
      "The bot is not shown the capture. Its next line is for the start of the next life.",
    ),
    unfinished: say(
      "A gravação termina aqui, antes do fim do jogo.",
      "The record ends here, before the end of the game.",
    ),
    endOfRecord: say("Fim da gravação", "End of the record"),
    forfeit: say("O bot perdeu por W.O.", "The bot forfeits"),
    andMore: (count: number) => say(`e mais ${number(count)}`, `and ${number(count)} more`),

    tournament: say("Torneio", "Tournament"),
    standings: say("Classificação", "Standings"),
    standingsColumns: [
      "Bot",
      say("Média de pontos", "Mean score"),
      say("Intervalo de 95%", "95% interval"),
      say("Fases concluídas", "Phases cleared"),
      say("Concluiu alguma", "Cleared any"),
      say("W.O.", "Forfeits"),
      say("ms por jogada", "ms a move"),
      say("Vantagem e seu intervalo", "Lead, and its interval"),
      say("Ordem", "Order"),
    ],
    extremes: say("Melhor e pior jogo", "Best and worst games"),
    extremesColumns: [
      "Bot",
      say("Melhor", "Best"),
      say("Pior", "Worst"),
      say("Como os jogos terminaram", "How the games ended"),
      say("SHA-256 do código", "SHA-256 of its code"),
    ],
    seedNumber: (seed: string) => say(`semente ${seed}`, `seed ${seed}`),
    unscored: say("Sem pontuação", "Not scored"),
    leadHelp: say(
      "A vantagem é sobre o bot seguinte, semente a semente. A ordem está decidida quando é improvável que a sorte a explique.",
      "The lead is over the next bot, seed by seed. The order is settled when luck is unlikely to explain it.",
    ),
    plot: say("Pontos", "Scores"),
    plotHelp: say(
      "Cada ponto pequeno é um jogo. O círculo é a média, e a barra é o seu intervalo de 95%.",
      "Each small dot is a game. The circle is the mean, and the bar is its 95% interval.",
    ),
    eachGame: say("Jogo a jogo", "Game by game"),
    botBySeed: say("Bot \\ semente", "Bot \\ seed"),
    gridHelp: say(
      "Escolha um placar para rever o jogo; as setas percorrem a grade.",
      "Choose a score to replay its game; the arrows move in the grid.",
    ),
    printedGridHelp: say("Cada placar está sob a sua semente.", "Each score is under its seed."),
    noSign: say("sem sinal:", "no sign:"),
    gridCut: (last?: string) =>
      say(
        `A grade e os pontos pequenos vão só até a semente ${last}. A classificação conta todas.`,
        `The grid and the small dots stop at seed ${last}. The standings count all seeds.`,
      ),
    replaysCut: (last?: string) =>
      last === undefined
        ? say("As gravações não couberam nesta página.", "The replays did not fit in this page.")
        : say(
            `Para a página não ficar grande demais, só há gravações até a semente ${last}.`,
            `To keep the page small, it has replays only up to seed ${last}.`,
          ),
    notesCut: (last?: string) =>
      last === undefined
        ? say(
            "As anotações dos bots não couberam nesta página.",
            "The bots' notes did not fit in this page.",
          )
        : say(
            `Para a página não ficar grande demais, só há anotações dos bots até a semente ${last}.`,
            `To keep the page small, it has the bots' notes only up to seed ${last}.`,
          ),
  };
}

export type Texts = ReturnType<typeof texts>;
