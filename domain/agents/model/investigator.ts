// The loop in which a model looks further and explains. Whatever it does, the verdict stands.
import { once, setMaxListeners } from 'node:events';
import type { Schemas } from '../../../generated/exchanges.ts';
import { defangIn } from '../../../kernel/normaliser.ts';
import { SECOND } from '../../../platform/clock.ts';
import { Refusal, unavailable } from '../../../platform/errors.ts';
import type { Settings } from '../../../platform/settings.ts';
import { Chat, type Message, type Turn } from '../../../plugins/model/chat.ts';
import type { CaseFile } from '../case-file.ts';
import type { Bans } from '../permissions.ts';
import type { Judgement } from '../rules.ts';
import { answerIn, faultIn } from './answers.ts';
import { asData, caseOf, CONCLUDE, INSTRUCTIONS, OFFERS } from './prompts.ts';
import { argumentsOf, ToolCalls } from './tool-calls.ts';

type Account = Schemas['ModelAccount'];

interface Assignment {
  file: CaseFile;
  judgement: Judgement;
  bans: Bans;
  signal: AbortSignal;
  onProgress: (progress: string) => Promise<unknown>;
}

const MOST_ITERATIONS = 15;
const TOKENS_PER_REPLY = 2000;
const CALLS_PER_REPLY = 8;
const LONGEST_ANSWER = 4000;

/** Whether the last request to the model failed. One process asks the model, and another is asked about it. */
export interface Outcomes {
  isFailing(): Promise<boolean>;
  note(isFailing: boolean): Promise<void>;
}

export class Investigator {
  readonly #chat: Chat | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly outcomes: Outcomes,
  ) {
    // A key in the environment is no order to send anything, so it takes a model's name.
    this.#chat = settings.OPENAI_MODEL ? new Chat(settings.OPENAI_MODEL, settings) : undefined;
  }

  async health(): Promise<Schemas['ModelHealth']> {
    if (!this.#chat) return 'not_configured';
    return (await this.outcomes.isFailing()) ? 'failing' : 'configured';
  }

  async explain(assignment: Assignment): Promise<Account> {
    const [chat, { bans }] = [this.#chat, assignment];
    const blank = {
      name: chat?.model ?? null,
      explanation: null,
      reason: null,
      iterations: 0,
      tokens: 0,
    };
    if (!chat) return { ...blank, status: 'not_configured' };
    if (bans.outside && !chat.isPrivate)
      return { ...blank, status: 'skipped', reason: `The model was not asked. ${bans.outside}` };

    const { ANALYSIS_MODEL_SECONDS: seconds, ANALYSIS_MODEL_TOKENS: mostTokens } = this.settings;
    const deadline = new AbortController();
    const overdue = () => deadline.abort(unavailable(`The model did not finish in ${seconds} s.`));
    const timer = setTimeout(overdue, seconds * SECOND);
    const signal = AbortSignal.any([assignment.signal, deadline.signal]);
    setMaxListeners(0, signal); // one for each request and tool
    const talk = new Conversation(chat, { ...assignment, signal }, mostTokens);
    try {
      // The client sleeps out a Retry-After whatever its signal says.
      const explanation = await Promise.race([talk.hold(), once(signal, 'abort').then(() => '')]);
      signal.throwIfAborted();
      return { ...blank, ...talk.spent, status: 'completed', explanation };
    } catch (thrown) {
      assignment.signal.throwIfAborted();
      const error: unknown = signal.aborted ? signal.reason : thrown;
      if (!(error instanceof Refusal)) throw error;
      const reason = `${error.message} The verdict is the rules' own, and stands.`;
      return { ...blank, ...talk.spent, status: 'failed', reason };
    } finally {
      clearTimeout(timer);
      if (!assignment.signal.aborted) await this.outcomes.note(chat.isFailing);
    }
  }
}

class Conversation {
  readonly spent = { iterations: 0, tokens: 0 };
  readonly #messages: Message[];
  readonly #tools: ToolCalls;
  #hasBeenCorrected = false;

  constructor(
    private readonly chat: Chat,
    private readonly assignment: Assignment,
    private readonly mostTokens: number,
  ) {
    const { file, judgement, signal } = assignment;
    this.#tools = new ToolCalls(file, chat.isPrivate, signal);
    this.#messages = [
      { role: 'system', content: INSTRUCTIONS },
      { role: 'user', content: caseOf(file, judgement) },
    ];
  }

  async hold(): Promise<string> {
    for (;;) {
      const { turn, limit } = await this.#nextTurn();
      if (turn.calls.length > 0 && limit)
        throw unavailable(`The model gave no answer within ${limit}.`);
      if (turn.calls.length > 0) {
        await this.#answerCalls(turn);
        continue;
      }
      const answer = answerIn(turn.text);
      const fault = turn.isCutOff ? 'was cut off' : this.#faultIn(answer);
      if (!fault) return defangIn(answer.slice(0, LONGEST_ANSWER).toWellFormed());
      if (limit ?? this.#hasBeenCorrected)
        throw unavailable(`The model's answer ${fault}, and is left out.`);
      this.#hasBeenCorrected = true;
      this.#messages.push(
        { role: 'assistant', content: answer },
        { role: 'user', content: `That answer ${fault}. Write it again.` },
      );
    }
  }

  /** With `limit`, which it names, there is room for no turn after this one. */
  async #nextTurn(): Promise<{ turn: Turn; limit: string | undefined }> {
    const { spent, mostTokens } = this;
    const prompt = estimateOf([this.#messages, OFFERS]);
    const turnsLeft = (mostTokens - spent.tokens) / (prompt + TOKENS_PER_REPLY);
    if (turnsLeft < 1) throw unavailable(`The model gave no answer within ${mostTokens} tokens.`);
    const tokenLimit = turnsLeft < 2.5 ? `${mostTokens} tokens` : undefined;
    const limit =
      ++spent.iterations === MOST_ITERATIONS ? `${MOST_ITERATIONS} iterations` : tokenLimit;
    if (limit && spent.iterations > 1) this.#messages.push({ role: 'user', content: CONCLUDE });

    const { onProgress, signal } = this.assignment;
    await onProgress(
      `The model is investigating (iteration ${spent.iterations} of at most ${MOST_ITERATIONS}).`,
    );
    const turn = await this.chat.ask(this.#messages, limit ? [] : OFFERS, TOKENS_PER_REPLY, signal);
    spent.tokens += turn.tokens ?? prompt + estimateOf(turn);
    return { turn, limit };
  }

  async #answerCalls({ text, calls: all }: Turn): Promise<void> {
    const calls = all.slice(0, CALLS_PER_REPLY);
    this.#messages.push({
      role: 'assistant',
      content: text || null,
      // Ollama fails a request that repeats arguments which are not JSON.
      tool_calls: calls.map((call) => ({
        id: call.id,
        type: 'function',
        function: { name: call.name, arguments: argumentsOf(call) ? call.arguments : '{}' },
      })),
    });
    const replies = await Promise.all(calls.map((call) => this.#tools.answer(call)));
    calls.forEach(({ id }, index) =>
      this.#messages.push({
        role: 'tool',
        tool_call_id: id,
        content: asData(replies[index]),
      }),
    );
  }

  #faultIn(answer: string): string | undefined {
    const { file, judgement } = this.assignment;
    return faultIn(
      answer,
      judgement.verdict,
      file.evidence.map(({ id }) => id),
    );
  }
}

/** For a server that reports no usage, and for what is about to be sent. JSON takes many tokens. */
function estimateOf(content: unknown): number {
  return Math.ceil(JSON.stringify(content).length / 3);
}
