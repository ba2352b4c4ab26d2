import { homeAddress } from '../../motus/address';
import { challengeWord } from '../../motus/challenge';
import { dailyLength } from '../../motus/daily';
import { modeOf } from '../../motus/turns';
import { type Language, LENGTHS, type Mode, WORD_LENGTH } from '../../motus/words';
import { rewriteAddress } from '../../platform/address';
import { ledgerOf, motusOptions, randomSeed } from '../../saves/motus';
import { dateOf, roundInProgress, type SavedRound, setRoundsAside } from '../../saves/motus-rounds';
import { nextRunLength } from '../../saves/motus-run';
import { today } from '../../saves/motus-today';
import type { Screen } from '../screen';
import { stage } from '../stage';
import { datedRound, freeRound, takeUp } from './dealing';
import { type Edition, loadedEdition, loadEdition } from './edition';
import { answerChallenge, type Invitation } from './invitation';
import { LoadingScreen } from './loading-screen';
import { type Arrival, OptionsScreen } from './options-screen';
import { RoundScreen } from './round-screen';

/** Which of Motus's screens follows which, in one language. Each method makes a screen, for its caller to show. */
export class Journey {
  constructor(private readonly language: Language) {}

  /** The round in hand, unless the player set it aside, or else the options. */
  home(mode: Mode): Screen {
    const saved = roundInProgress(ledgerOf(this.language, mode));
    return saved && !saved.isSetAside ? this.resume(saved) : this.options(mode);
  }

  daily(mode: Mode): Screen {
    const date = today();
    const length = mode === 'classic' ? WORD_LENGTH : dailyLength(date);
    return this.deal(mode, length, (edition) => datedRound(edition, mode, 'daily', date));
  }

  /** The run's next word, or its last one's result. */
  run(date = today()): Screen {
    const length = nextRunLength(this.language, date) ?? Math.max(...LENGTHS);
    return this.deal('television', length, (edition) => {
      // The next word's list comes while this one is played. If it fails, it is asked for again when needed.
      if (length < Math.max(...LENGTHS)) loadEdition(this.language, length + 1).catch(() => {});
      return datedRound(edition, 'television', 'run', date);
    });
  }

  challenge(mode: Mode, code: string): Screen {
    const word = challengeWord(this.language, code);
    const damaged = (): Screen => this.options(mode, { isLinkDamaged: true });
    if (word === null || (mode === 'classic' && word.length !== WORD_LENGTH)) return damaged();
    return this.withWords(mode, word.length, (edition) => {
      if (!edition.dictionary.has(word)) return damaged();
      const found = answerChallenge(edition, mode, word);
      return 'round' in found ? this.round(edition, found) : this.optionsScreen(mode, { invitation: found });
    });
  }

  private options(mode: Mode, arrival: Arrival = {}): Screen {
    rewriteAddress(homeAddress(this.language, mode));
    setRoundsAside(ledgerOf(this.language, mode));
    // The classic game has only the one list, so Start never waits.
    if (mode === 'classic') return this.withWords(mode, WORD_LENGTH, () => this.optionsScreen(mode, arrival));
    return this.optionsScreen(mode, arrival);
  }

  private optionsScreen(firstMode: Mode, arrival: Arrival): Screen {
    return new OptionsScreen(this.language, firstMode, arrival, {
      free: (mode) => stage.show(this.free(mode)),
      daily: (mode) => stage.show(this.daily(mode)),
      run: () => stage.show(this.run()),
      resume: (saved) => stage.show(this.resume(saved)),
      accept: (mode, { deal }: Invitation) =>
        stage.show(this.deal(mode, deal.answer.length, (edition) => takeUp(edition, mode, deal))),
    });
  }

  private free(mode: Mode): Screen {
    const length = mode === 'classic' ? WORD_LENGTH : (motusOptions().length ?? this.randomLength());
    return this.deal(mode, length, (edition) => freeRound(edition, mode));
  }

  /** Offline, it keeps to the lists that are sure to be there. */
  private randomLength(): number {
    const lengths = LENGTHS.filter(
      (length) => navigator.onLine || length === WORD_LENGTH || loadedEdition(this.language, length),
    );
    return lengths[randomSeed() % lengths.length];
  }

  resume(saved: SavedRound): Screen {
    return this.deal(modeOf(saved.round), saved.round.answer.length, () => saved);
  }

  private deal(mode: Mode, length: number, roundFrom: (edition: Edition) => SavedRound): Screen {
    return this.withWords(mode, length, (edition) => this.round(edition, roundFrom(edition)));
  }

  private round(edition: Edition, saved: SavedRound): Screen {
    const mode = modeOf(saved.round);
    // A reload then comes back to this round, even after midnight.
    rewriteAddress(homeAddress(this.language, mode));
    const leave = (): void => stage.show(this.options(mode));
    const goOn = (): void => {
      const isRunning = saved.kind === 'run' && nextRunLength(this.language, dateOf(saved));
      if (isRunning) stage.show(this.run(dateOf(saved)));
      else leave();
    };
    return new RoundScreen(edition, saved, { leave, goOn });
  }

  /** The screen itself if its words are here, or else one that waits for them. */
  private withWords(mode: Mode, length: number, screenFor: (edition: Edition) => Screen): Screen {
    const loaded = loadedEdition(this.language, length);
    if (loaded) return screenFor(loaded);
    return new LoadingScreen(this.language, mode, length, {
      loaded: (edition) => stage.show(screenFor(edition)),
      leave: mode === 'television' ? () => stage.show(this.options(mode)) : undefined,
    });
  }
}
