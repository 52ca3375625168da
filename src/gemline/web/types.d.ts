// Written by scripts/protocol.py from src/gemline/app/protocol/. Change those, and run it again.

export interface Protocol {
  "campaign.map": { request: MapRequest; reply: MapReply };
  "campaign.stats": { request: PackRequest; reply: StatisticsReply };
  "catalogue.get": { request: CatalogueRequest; reply: Catalogue };
  "draft_pack.advance": { request: MeasuringRequest; reply: Measurement };
  "draft_pack.arrange": { request: ArrangeRequest; reply: PackPlan };
  "draft_pack.describe": { request: DescribePackRequest; reply: PackPlan };
  "draft_pack.describe_chapter": { request: DescribeChapterRequest; reply: PackPlan };
  "draft_pack.download": { request: PlanRequest; reply: PackZipReply | BadLevelReply };
  "draft_pack.find": { request: FindLevelRequest; reply: FoundLevelReply };
  "draft_pack.measure": { request: PlannedLevelRequest; reply: Measurement };
  "draft_pack.put_at": { request: PutAtRequest; reply: PackPlan };
  "draft_pack.put_beside": { request: PutBesideRequest; reply: PackPlan };
  "draft_pack.show": { request: PlanRequest; reply: PackPlan };
  "draft_pack.starting_points": { request: StartingPointsRequest; reply: StartingPointsReply };
  "draft_pack.survey": { request: PlanRequest; reply: SurveyReply };
  "drafts.delete": { request: RevisionRequest; reply: NoFields };
  "drafts.duplicate": { request: DuplicateRequest; reply: DraftIdReply };
  "drafts.keep": { request: KeepRequest; reply: KeepReply };
  "drafts.latest": { request: LatestDraftRequest; reply: DraftReply };
  "drafts.list": { request: ListDraftsRequest; reply: DraftsReply };
  "drafts.migrate": { request: MigrateRequest; reply: MigrateReply };
  "drafts.open": { request: DraftRequest; reply: DraftReply };
  "drafts.rename": { request: RenameDraftRequest; reply: NoFields };
  "drafts.status": { request: NoFields; reply: ProblemReply };
  "drafts.unedited": { request: TextRequest; reply: DraftReply };
  "editor.accept": { request: TextRequest; reply: Text };
  "editor.change": { request: ChangeRequest; reply: Reading };
  "editor.choices": { request: NoFields; reply: Choices };
  "editor.deal": { request: TextRequest; reply: Reading };
  "editor.download": { request: TextRequest; reply: Download };
  "editor.file": { request: FileRequest; reply: FileReply };
  "editor.moves": { request: TextRequest; reply: MovesReply };
  "editor.new": { request: NoFields; reply: Reading };
  "editor.open": { request: OpenFileRequest; reply: OpenFileReply };
  "editor.paste": { request: TextRequest; reply: PasteReply };
  "editor.read": { request: TextRequest; reply: Reading };
  "editor.replay": { request: TextRequest; reply: Replay };
  "editor.save": { request: SaveRequest; reply: SaveReply };
  "folder.add": { request: TextRequest; reply: AddedFileReply };
  "folder.delete": { request: StampedFileRequest; reply: NoFields };
  "folder.duplicate": { request: DuplicateFileRequest; reply: AddedFileReply };
  "folder.list": { request: ListFilesRequest; reply: FileCardsReply };
  "folder.rename": { request: RenameFileRequest; reply: NoFields };
  "game.clock": { request: ClockRequest; reply: Outcome | Stale };
  "game.current": { request: GameRequest; reply: HintsLeft | Stale };
  "game.free_hint": { request: GameRequest; reply: HintReply | Stale };
  "game.hint": { request: GameRequest; reply: HintReply | Stale };
  "game.open": { request: OpenGameRequest; reply: Outcome | Stale };
  "game.play": { request: PlayRequest; reply: Outcome | Stale };
  "game.position": { request: PositionRequest; reply: Text | Stale };
  "game.preview": { request: PreviewRequest; reply: PreviewReply | Stale };
  "game.replay": { request: GameRequest; reply: Download | Stale };
  "game.see_ending": { request: GameRequest; reply: NoFields | Stale };
  "game.undo": { request: GameRequest; reply: Outcome | Stale };
  "lab.cancel": { request: Job; reply: NoFields };
  "lab.generate": { request: GenerateRequest; reply: Job };
  "lab.playtest": { request: PlaytestRequest; reply: Job };
  "lab.step": { request: Job; reply: JobStepReply };
  "lab.tune": { request: TuneRequest; reply: Job };
  "lab.watch": { request: WatchRequest; reply: Job };
  "modes.calendar": { request: CalendarRequest; reply: CalendarReply };
  "modes.overview": { request: TodayRequest; reply: OverviewReply };
  "packs.add": { request: AddPackRequest; reply: AddPackReply };
  "packs.list": { request: ProfileRequest; reply: PacksReply };
  "packs.remove": { request: RemovePackRequest; reply: PacksReply };
  "profile.create": { request: NameRequest; reply: ProfilesReply };
  "profile.current": { request: ProfileRequest; reply: PlayerReply };
  "profile.delete": { request: ProfileRequest; reply: ProfilesReply };
  "profile.export": { request: ProfileRequest; reply: Download };
  "profile.import": { request: TextRequest; reply: ProfilesReply };
  "profile.list": { request: ProfileRequest; reply: ProfilesReply };
  "profile.open": { request: ProfileRequest; reply: PlayerReply };
  "profile.rename": { request: NameRequest; reply: ProfilesReply };
  "profile.reset": { request: ProfileRequest; reply: ProfilesReply };
  "profile.settings": { request: SettingsRequest; reply: PlayerReply };
  "profile.slots": { request: SlotsRequest; reply: PlayerReply };
  "profile.trade": { request: TradeRequest; reply: PlayerReply };
  "profile.trade_terms": { request: ProfileRequest; reply: TradeTermsReply };
  "saves.fresh": { request: NoFields; reply: SavesReply };
  "saves.restore": { request: NoFields; reply: SavesReply };
  "saves.status": { request: NoFields; reply: SavesReply };
}

export type Ask = keyof Protocol;
export type Request<Name extends Ask> = Protocol[Name]["request"];
export type Reply<Name extends Ask> = Protocol[Name]["reply"];
export type Rows = Array<Array<string>>;
export type Step = Wave | BoardStep | Shuffle | Arming;

/** `replaced` says whether there was a pack with its id. */
export type AddPackReply = {
  packs: Array<ListedPack>;
  pack: Pack;
  replaced: boolean;
};

/** `data` is a zip, in base64. With `replace`, it may take the place of another pack that has its id. */
export type AddPackRequest = {
  profile?: number;
  name: string;
  data: string;
  replace?: boolean;
};

export type AddedFileReply = {
  id: string;
  key: string;
};

export type Arming = {
  board: Array<Array<string>>;
  finale: boolean;
  kind: "arm";
  armed: Record<string, string>;
  moves: number;
};

/** `split` begins a chapter with the level, and `join` undoes that. */
export type ArrangeRequest = {
  folder?: boolean;
  level: string;
  action: "earlier" | "later" | "include" | "exclude" | "split" | "join";
};

export type BadLevelReply = {
  level: string;
  problem: string;
};

/** The highest score, the most points from one move, and the highest multiplier. */
export type Bests = {
  bestScore: number;
  bestMove: number;
  bestChain: number;
};

export type Birth = {
  cell: string;
  piece: string;
  group: Array<string>;
};

/** A firefly flies from `cell` to `target`, which is among the `cells`. */
export type Blast = {
  kind: string;
  cell: string;
  color: string;
  cause: number | null;
  target: string | null;
  cells: Array<string>;
};

/** What one element or device does in the board's turn, or an element when extra moves are taken. */
export type BoardStep = {
  board: Array<Array<string>>;
  finale: boolean;
  summary: string;
  messages: Array<Message>;
  kind: "board";
  element: string;
  moved: Record<string, string>;
  changed: Array<Change>;
  goalsLeft: Array<number>;
};

export type Branch = {
  after: number;
  locked: boolean;
  pack: string;
  name: string;
  theme: string;
};

export type CalendarDay = {
  day: string;
  outcome: string;
  onTime: boolean;
  score: number;
  stars: number;
  movesLeft: number;
  progress: number;
  open: boolean;
};

/** `earlier` and `later` are days in the months on either side, if those can be shown. */
export type CalendarReply = {
  today: Day;
  streak: number;
  bestStreak: number;
  catchUp: string | null;
  played: number;
  won: number;
  stars: number;
  days: Array<CalendarDay>;
  earlier: string | null;
  later: string | null;
};

/** It is about the month that holds `day`. */
export type CalendarRequest = {
  profile?: number;
  today: string;
  day: string;
};

/** `colors` has each letter's word. `empty`, `hole` and `blank` are tokens: a blank is the random gem that a new cell starts with. `mechanics` are the generator's, and `themes` are in the chapters' order. */
export type Catalogue = {
  elements: Array<CatalogueElement>;
  colors: Record<string, string>;
  empty: string;
  hole: string;
  blank: string;
  mechanics: Array<string>;
  themes: Array<string>;
};

/** A `special` fires when it is swapped. */
export type CatalogueElement = {
  name: string;
  plane: "piece" | "cover" | "floor";
  special: boolean;
  forms: Array<ElementForm>;
};

/** Classic's catalogue has only the tokens that a board in play can hold under its rules. */
export type CatalogueRequest = {
  rules: "classic" | "cascade";
};

export type Change = {
  cell: string;
  before: string;
  after: string;
  source: string | null;
};

/** `changes` has keys of a level as the form holds them, a whole `board` of rows, some `cells` by name, or the `stroke` of a device's tool. With `uncropped`, the text from before a run of resizes, the devices and the refills are taken from that. */
export type ChangeRequest = {
  text: string;
  changes: Record<string, unknown>;
};

/** A long chapter comes in several stretches, of which all but the first are `continued`. */
export type Chapter = {
  number: number;
  name: string;
  theme: string;
  continued: boolean;
  levels: Array<Stop>;
};

export type Chest = {
  tier: string;
  items: Record<string, number>;
};

/** A name in a level file, and the token that pictures it. */
export type Choice = {
  name: string;
  token: string;
};

/** `spawns` has a new spawn of each element that can have one, and `devices` each device's actions. `terms` has what to show for the name of an element, a goal, a mechanic or a theme. */
export type Choices = {
  specials: Array<Choice>;
  clearable: Array<Choice>;
  spawns: Array<SpawnFields>;
  devices: Record<string, Array<string>>;
  terms: Record<string, string>;
};

export type ClassicStatistics = {
  plays: number;
  best: number;
};

/** The milliseconds that a game of Rush has left. */
export type ClockRequest = {
  id: string;
  turn?: number;
  timeLeft: number;
};

export type Content = {
  format: number;
  text: string;
  readable: string;
  past: Array<string>;
  future: Array<string>;
  typed: Record<string, string>;
  origin: string;
  file: FileLink | null;
};

/** Playing the day `catchUp` would still carry a streak on. */
export type Dailies = {
  today: Day;
  streak: number;
  bestStreak: number;
  catchUp: string | null;
  played: number;
  won: number;
  stars: number;
};

/** `streak` is how long the streak was with this day, or 0. */
export type DailyGame = {
  day: string;
  outcome: string;
  onTime: boolean;
  score: number;
  stars: number;
  movesLeft: number;
  progress: number;
  practice: boolean;
  streak: number;
};

/** The first try at a day. Its `outcome` is "unplayed", "playing", "won", "lost" or "left", and `progress` is the percentage of the goals that it met. */
export type Day = {
  day: string;
  outcome: string;
  onTime: boolean;
  score: number;
  stars: number;
  movesLeft: number;
  progress: number;
};

/** About the chapter that holds the level. */
export type DescribeChapterRequest = {
  folder?: boolean;
  name?: string;
  was?: Record<string, unknown>;
  level: string;
  theme?: "grotto" | "falls" | "quarry" | "deep" | "crown" | "hollow" | "cisterns" | "vault" | "works" | "magma" | "heart";
};

/** An empty `id` asks for a new one. */
export type DescribePackRequest = {
  folder?: boolean;
  name?: string;
  was?: Record<string, unknown>;
  author?: string;
  id?: string;
};

/** How the games were won and lost, as in `gemline playtest --json`. */
export type Details = {
  winRateByBudget: Record<string, number>;
  movesLeft: Record<string, number>;
  movesLeftPercentiles: Record<string, number>;
  nearMissRate: number;
  losses: Record<string, number>;
  specialsMade: Record<string, number>;
};

export type Download = {
  name: string;
  text: string;
};

export type DraftEntry = {
  id: string;
  revision: number;
  origin: string;
  name: string;
  board: Array<Array<string>> | null;
  layout: Layout | null;
  problem: string;
  touched: number;
};

export type DraftIdReply = {
  id: string;
};

export type DraftReply = {
  draft: StoredDraft | null;
};

export type DraftRequest = {
  id: string;
};

export type DraftsReply = {
  drafts: Array<DraftEntry>;
};

/** `word` follows the original's name, in the designer's language. */
export type DuplicateFileRequest = {
  id: string;
  word?: string;
};

/** `word` follows the original's name, in the designer's language. */
export type DuplicateRequest = {
  id: string;
  word?: string;
};

/** An element in one colour and count. `text` is its part of a token, and `sample` a token that shows it. A piece has `tokens`, by depth of cover and then of floor, as deep as it can have them. With `upTo`, the form stands for every count up to that one, and its strings have `{count}` in the number's place. Its `wording` is the first count's label, for a language whose words change with the number. Only play brings about a `later` form. */
export type ElementForm = {
  color: string;
  count: number;
  label: string;
  text: string;
  sample: string;
  tokens: Array<Array<string>>;
  upTo?: number;
  wording?: Wording;
  later?: boolean;
};

/** `jumps` has the places in `path` from which the next step goes through a portal. */
export type Fall = {
  piece: string;
  path: Array<string>;
  beats: Array<number>;
  jumps: Array<number>;
  new: boolean;
  rescued: boolean;
};

/** `colors` counts the colours that have `weights`. */
export type Fields = {
  board: Array<Array<string>>;
  layout: Layout;
  name: string;
  author: string;
  tutorial: string;
  theme: string;
  rules: string;
  moves: number;
  colors: number;
  weights: Record<string, number>;
  specials: Array<string>;
  seed: string;
  stars: Array<number>;
  refill: Array<string>;
  spawns: Array<SpawnFields>;
  score: number;
  collect: Record<string, number>;
  clear: Record<string, number | string>;
  fire: Record<string, number>;
};

/** Those of `gemline playtest --json`. */
export type Figures = {
  bot: string;
  games: number;
  moves: number;
  hasGoals: boolean;
  winRate: number;
  interval: Array<number>;
  meanScore: number;
  scoreMargin: number;
  scorePercentiles: Record<string, number>;
  starRates: Array<number>;
  spareMoves: number;
  huntingMoves: number;
  shuffles: number;
  unmet: Array<Unmet>;
  lostBy?: Record<string, number>;
  heat: Record<string, number>;
};

export type FileCard = {
  name: string;
  board: Array<Array<string>> | null;
  layout: Layout | null;
  problem: string;
  id: string;
  key: string;
  stamp: string;
};

export type FileCardsReply = {
  files: Array<FileCard>;
};

export type FileLink = {
  key: string;
  stamp: string;
  loaded: string;
};

/** Empty without a file. `unedited` says that the draft is still the version that it is based on. In a `folder` that has no file of the request's key, `name` is empty and `key` is the folder's. */
export type FileReply = {
  folder?: string;
  name?: string;
  key?: string;
  text?: string | null;
  stamp?: string;
  problem?: string;
  unedited?: boolean;
};

/** A draft's `text`, and the stamp of the version on disk that it is `basedOn`. */
export type FileRequest = {
  key?: string;
  text?: string;
  basedOn?: string;
};

export type FindLevelRequest = {
  folder?: boolean;
  words: string;
  after?: string;
};

export type Finding = {
  code: string;
  params: Record<string, any>;
  text: string;
};

/** A branch is `locked` until the level numbered `after` is won, in the pack that it leaves. */
export type Fork = {
  after: number;
  locked: boolean;
};

export type FoundLevelReply = {
  level: string | null;
};

/** Any level may have a `tutorial`, and a lost game says whether a new try gets `anotherDeal`. `unmet` names the elements and devices that the player needs a card for. Zen and Rush have `bests`, Rush has `timeLeft` in milliseconds, and the fields from `pack` on are those of a pack's level. */
export type Game = {
  exits: Array<string>;
  portals: Array<Array<string>>;
  belts: Array<Array<string>>;
  spawns: Array<Spawn>;
  turn: number;
  name: string;
  author: string;
  theme: string;
  rules: string;
  seed: string;
  board: Array<Array<string>>;
  immovable: Array<string>;
  score: number;
  moves: number;
  status: string;
  features: Array<string>;
  lostBy: string | null;
  goals: Array<Goal>;
  stars: number;
  starScores: Array<number>;
  starScoresReached: number;
  hintsLeft?: number;
  id: string;
  anotherDeal?: boolean;
  unmet?: Array<string>;
  daily?: DailyGame;
  bests?: Bests;
  timeLeft?: number;
  pack?: string;
  level?: number;
  chapter?: number;
  best?: number;
  powerUps?: boolean;
  revivable?: boolean;
  tutorial?: Tutorial | null;
};

/** Without a `turn`, it is about the present one. */
export type GameRequest = {
  id: string;
  turn?: number;
};

export type GenerateRequest = {
  seed?: string | number;
  mechanics?: Array<string>;
  difficulty?: string;
  width?: number;
  height?: number;
};

/** `element` is the name of what it is about, and `token` pictures it. A score goal has neither. */
export type Goal = {
  kind: string;
  name: string;
  singular: string;
  wording: Wording | null;
  color: string;
  element: string;
  token: string;
  target: number;
  left: number;
};

/** The `best` swap, or else the free hint. */
export type HintReply = {
  hintsLeft?: number;
  move: string;
  cells: Array<string>;
  best: boolean;
};

/** Left out where hints have no limit. */
export type HintsLeft = {
  hintsLeft?: number;
};

export type Job = {
  job: string;
};

export type JobStepReply = {
  figures?: Figures;
  details?: Details;
  findings?: Array<Finding>;
  missed?: string;
  text?: string;
  name?: string;
  stars?: Array<number>;
  seed?: string;
  replay?: string;
  done: boolean;
  progress: number;
};

export type KeepReply = {
  id: string;
  revision: number;
  origin: string;
};

export type KeepRequest = {
  id: string;
  revision: number;
  nonce: string;
  content: Record<string, unknown>;
};

/** `file` is the key of a file of `gemline edit`, if there is one. */
export type LatestDraftRequest = {
  file?: string;
};

/** A level's devices. A portal is two cells, from and to. There are `exits` only if there are dwarfs. */
export type Layout = {
  exits: Array<string>;
  portals: Array<Array<string>>;
  belts: Array<Array<string>>;
  spawns: Array<Spawn>;
};

export type LevelStatistics = {
  plays: number;
  wins: number;
  losses: number;
  restarts: number;
  winRate: number | null;
  powerUps: Record<string, number>;
  number: number;
  name: string;
  stars: number;
  best: number;
  botWinRate: number | null;
};

/** Without `ids`, all of them. One that has been deleted is passed over. */
export type ListDraftsRequest = {
  ids?: Array<string>;
};

export type ListFilesRequest = {
  ids: Array<string>;
};

/** `theme` is that of the `current` level's chapter. Only a pack that was `added` can be removed. */
export type ListedPack = {
  id: string;
  name: string;
  author: string;
  opensChests: boolean;
  added: boolean;
  theme: string;
  current: number;
  levelsWon: number;
  levelCount: number;
  stars: number;
  mostStars: number;
  fork: Fork | null;
};

/** The numbers of its levels. */
export type MapPage = {
  first: number;
  last: number;
};

/** The `chapters` are those of one of the `pages`, which are counted from 1. A pack that is itself a branch has a `fork`. */
export type MapReply = {
  player: Player;
  pack: Pack;
  branches: Array<Branch>;
  fork?: Fork;
  page: number;
  pages: Array<MapPage>;
  stars: number;
  mostStars: number;
  current: number;
  chapters: Array<Chapter>;
};

/** Without a `page`, or with one past the last, it is about the page with the player's current level. */
export type MapRequest = {
  profile?: number;
  pack?: string;
  page?: number;
};

/** An `aimless` level has no goals, and so no win rate. While it is `waiting`, advance its `job`. */
export type Measurement = {
  state: "measured" | "aimless" | "invalid" | "waiting";
  rate?: number;
  job?: string;
};

export type MeasuringRequest = {
  job: string;
};

/** The page decides by a message's `code`, and never by its words. */
export type Message = {
  code: string;
  params: Record<string, any>;
};

export type MigrateReply = {
  draft: StoredDraft | null;
  problem: string;
};

export type MigrateRequest = {
  file?: string;
  stored: string;
};

export type MovesReply = {
  swaps: Array<Array<string>>;
  message: string;
};

export type NameRequest = {
  profile?: number;
  name: string;
};

export type NoFields = Record<string, never>;

/** A level's `text`, or a `replay`. */
export type OpenFileReply = {
  text?: string;
  replay?: Replay;
};

/** A file's bytes, in base64. */
export type OpenFileRequest = {
  data: string;
};

/** `fresh` or `seed` replaces the game that `id` and `turn` name. A link's level comes as `text`. The daily needs its `day`, and the date of `today` on the page's clock. */
export type OpenGameRequest = {
  profile?: number;
  mode: "classic" | "level" | "try" | "shared" | "daily" | "zen" | "rush";
  pack?: string;
  level?: number;
  text?: string;
  day?: string;
  today?: string;
  fresh?: boolean;
  seed?: string | number;
  id?: string;
  turn?: number;
};

/** A played move has its `turn`. A refused one has a `refusal`, and its `reason` in English. */
export type Outcome = {
  game: Game;
  player?: Player;
  reward?: Reward;
  outcome?: "played" | "refused";
  turn?: Turn;
  reason?: string;
  refusal?: Message;
};

/** What the home screen and the statistics show beside the first campaign. */
export type OverviewReply = {
  daily: Dailies;
  zen: Zen;
  rush: Rush;
  profile: number;
  deep: SecondCampaign | null;
};

/** Only a pack that `opensChests` is played with power-ups. */
export type Pack = {
  id: string;
  name: string;
  author: string;
  opensChests: boolean;
};

/** With a `problem`, the levels can be opened but not arranged. */
export type PackPlan = {
  id: string;
  name: string;
  author: string;
  chapters: Array<PlannedChapter>;
  leftOut: Array<string>;
  problem: string;
};

/** Without a `pack`, it is about the one that Play opens. */
export type PackRequest = {
  profile?: number;
  pack?: string;
};

export type PackZipReply = {
  name: string;
  base64: string;
};

/** Every pack but the one that Play opens. */
export type PacksReply = {
  packs: Array<ListedPack>;
};

/** A whole `level`, or the `rows` of a block of cells. */
export type PasteReply = {
  level?: string;
  rows?: Array<Array<string>>;
  isBoard?: boolean;
};

/** With `folder` it is about the folder of `gemline edit`, and otherwise about My levels. */
export type PlanRequest = {
  folder?: boolean;
};

export type PlannedChapter = {
  name: string;
  theme: string;
  levels: Array<string>;
};

export type PlannedLevelRequest = {
  folder?: boolean;
  level: string;
};

export type PlayRequest = {
  id: string;
  turn: number;
  move: string;
  timeLeft?: number;
};

export type Player = {
  id: number;
  name: string;
  stars: number;
  current: number;
  settings: Settings;
  inventory: Record<string, number>;
  slots: Array<string>;
};

export type PlayerReply = {
  player: Player;
};

/** `detailed` asks for details and findings, which take overtime and some random games. */
export type PlaytestRequest = {
  text: string;
  bot?: string;
  seed?: string | number;
  games?: number;
  detailed?: boolean;
};

/** The game now, or at a `frame` of its last turn. Given the level's `text`, the comments are kept. */
export type PositionRequest = {
  id: string;
  turn?: number;
  frame?: number;
  text?: string;
};

export type PreviewReply = {
  cells: Array<string>;
  reason?: string;
  refusal?: Message;
};

export type PreviewRequest = {
  id: string;
  turn?: number;
  move: string;
};

/** Why drafts cannot be kept; empty if they can. */
export type ProblemReply = {
  problem: string;
};

/** Without a `profile`, it is about the one used last. */
export type ProfileRequest = {
  profile?: number;
};

/** `stars` and `current` are those of the pack that Play opens. */
export type ProfileSummary = {
  id: number;
  name: string;
  stars: number;
  current: number;
};

export type ProfilesReply = {
  player: Player;
  profiles: Array<ProfileSummary>;
};

export type PutAtRequest = {
  folder?: boolean;
  level: string;
  number: number;
};

export type PutBesideRequest = {
  folder?: boolean;
  level: string;
  other: string;
  after: boolean;
};

export type Reading = {
  text: string;
  level: Fields | null;
  errors: Array<Remark>;
  warnings: Array<Remark>;
};

/** An error or a warning, with the cells and the line that it is about. `message` is its English. */
export type Remark = {
  code: string;
  params: Record<string, any>;
  message: string;
  cells: Array<string>;
  line: number | null;
};

export type RemovePackRequest = {
  profile?: number;
  pack: string;
};

export type RenameDraftRequest = {
  id: string;
  revision: number;
  name: string;
};

export type RenameFileRequest = {
  id: string;
  stamp: string;
  name: string;
};

export type Replay = {
  text: string;
  seed: string;
  moves: Array<string>;
};

export type RevisionRequest = {
  id: string;
  revision: number;
};

export type Reward = {
  opened?: Branch;
  nextChest?: number;
  stars: number;
  newStars: number;
  best: number;
  newBest: boolean;
  chests: Array<Chest>;
  next: number | null;
};

/** `plays` counts the games that were played until time was up. */
export type Rush = {
  bestScore: number;
  bestMove: number;
  bestChain: number;
  plays: number;
  underWay: boolean;
};

/** Nothing was written if there are `questions`. With `losesWork`, the file has what the text lacks. */
export type SaveReply = {
  stamp: string;
  questions?: Array<string>;
  losesWork?: boolean;
};

/** To answer yes to a reply's questions, send its stamp back as `overwrite`. */
export type SaveRequest = {
  text: string;
  key?: string;
  basedOn?: string;
  overwrite?: string;
};

/** `state` is "ok" or the code of what is wrong. `backup` is the date of a sound one. */
export type SavesReply = {
  state: string;
  message: string;
  backup: string | null;
};

/** While it is locked, `opensAfter` is the level of the first campaign that has to be won. */
export type SecondCampaign = {
  current: number;
  stars: number;
  opensAfter?: number;
};

export type Settings = {
  hints: boolean;
  speed: string;
  music: number;
  effects: number;
  muted: boolean;
  haptics: boolean;
  marks: boolean;
  contrast: boolean;
  motion: string;
  language: string;
  keys: Record<string, string>;
};

/** A change to null restores that default. */
export type SettingsRequest = {
  profile?: number;
  changes: Record<string, unknown>;
};

export type Shuffle = {
  board: Array<Array<string>>;
  finale: boolean;
  kind: "shuffle";
  moved: Record<string, string>;
};

export type SlotsRequest = {
  profile?: number;
  slots: Array<string>;
};

/** Its pieces come in at the `cells`, which head its `columns`. For `most` and `total`, 0 is no limit. */
export type Spawn = {
  piece: string;
  columns: string;
  cells: Array<string>;
  every: number;
  most: number;
  total: number;
};

/** No `columns` stands for all of them. For `most` and `total`, 0 is no limit. */
export type SpawnFields = {
  piece: string;
  columns: string;
  every: number;
  most: number;
  total: number;
};

/** The request was made for an earlier position and was not carried out. This is the present one. */
export type Stale = {
  game: Game;
  player?: Player;
  reward?: Reward;
  outcome: "stale";
};

/** It is refused if the file no longer has that stamp. */
export type StampedFileRequest = {
  id: string;
  stamp: string;
};

export type StartingChapter = {
  name: string;
  levels: Array<StartingPoint>;
};

export type StartingPoint = {
  name: string;
  board: Array<Array<string>> | null;
  layout: Layout | null;
  problem: string;
  text: string;
};

/** The name of each bundled pack by its id, and the chapters of the one that was asked for. */
export type StartingPointsReply = {
  packs: Record<string, string>;
  chapters: Array<StartingChapter>;
};

/** Without a `pack`, the first. */
export type StartingPointsRequest = {
  pack?: string;
};

export type StatisticsReply = {
  name: string;
  pack: Pack;
  totals: Totals;
  levels: Array<LevelStatistics>;
  classic: ClassicStatistics;
};

/** A level on the map. `introduces` is the token of a piece that is new there, and `chest` the tier of its next chest. Either may be empty. */
export type Stop = {
  number: number;
  name: string;
  introduces: string;
  stars: number;
  best: number;
  locked: boolean;
  playing: boolean;
  hard: boolean;
  chest: string;
};

export type StoredDraft = {
  id: string;
  revision: number;
  content: Content;
};

/** The `rates` that are known, from so many `games` each, and the files whose drafts are `unsaved`. */
export type SurveyReply = {
  rates: Record<string, number>;
  games: number;
  unsaved: Array<string>;
};

export type Text = {
  text: string;
};

export type TextRequest = {
  text: string;
};

export type TodayRequest = {
  profile?: number;
  today: string;
};

export type Totals = {
  plays: number;
  wins: number;
  losses: number;
  restarts: number;
  winRate: number | null;
  powerUps: Record<string, number>;
  levelsWon: number;
  levelCount: number;
  stars: number;
  mostStars: number;
};

/** `held` is how many the page shows of the kind to give, so that a repeated request trades nothing. */
export type TradeRequest = {
  profile?: number;
  give: "hammer" | "wand" | "breaker" | "swap" | "shuffle" | "extra";
  take: "hammer" | "wand" | "breaker" | "swap" | "shuffle" | "extra";
  held: number;
};

export type TradeTermsReply = {
  player: Player;
  price: number;
};

export type TuneRequest = {
  text: string;
  bot?: string;
  winRate?: number;
};

export type Turn = {
  summary: string;
  messages: Array<Message>;
  move: string;
  powerUp: string;
  cells: Array<string>;
  steps: Array<Wave | BoardStep | Shuffle | Arming>;
};

export type Tutorial = {
  title: string;
  text: string;
  move: string;
  pieces: Array<string>;
};

export type Unmet = {
  goal: string;
  target: number;
  rate: number;
  meanLeft: number;
};

export type WatchRequest = {
  text: string;
  bot?: string;
  seed?: string | number;
};

/** `hit` has each cell that was hit, and the token that it was left with. */
export type Wave = {
  board: Array<Array<string>>;
  finale: boolean;
  kind: "wave";
  multiplier: number;
  score: number;
  total: number;
  starScoresReached: number;
  goalsLeft: Array<number>;
  before: Array<Array<string>>;
  lines: Array<string>;
  blasts: Array<Blast>;
  hit: Record<string, string>;
  cleared: Array<string>;
  births: Array<Birth>;
  changed: Array<Change>;
  falls: Array<Fall>;
};

/** A message that the page can translate. `layouts` says how a list is joined, and that a phrase takes a capital. A message with no words of its own is `only` that parameter. */
export type Wording = {
  code: string;
  params: Record<string, any>;
  english: string;
  layouts?: Record<string, string>;
  only?: string;
};

/** `score` and `moves` are those of the present game. */
export type Zen = {
  bestScore: number;
  bestMove: number;
  bestChain: number;
  score: number;
  moves: number;
};
