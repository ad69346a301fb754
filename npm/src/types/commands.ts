// Which answer each request gets.
import type { BridgeCalcAnswer, BridgeTablesAnswer } from "./bridge-calc.js";
import type * as bridge from "./bridge.js";
import type { SwissOutlookAnswer } from "./outlook.js";
import type { ReadAnswer } from "./reading.js";
import type { Presentation, Refusal, Result } from "./reply.js";
import type * as requests from "./requests.js";
import type { SaveAnswer, SavedEvent } from "./saved.js";
import type { BridgeHistoryAnswer, BridgeLadderAnswer } from "./season.js";
import type { RecordsCalcAnswer, SwissCalcAnswer, SwissTiebreaksAnswer } from "./swiss-calc.js";
import type * as swiss from "./swiss.js";

export type Request =
  | requests.RankRequest
  | requests.SwissCalcRequest
  | requests.SwissRankRequest
  | requests.SwissExplainRequest
  | requests.SwissCheckRequest
  | requests.SwissOutlookRequest
  | requests.SwissPrizesRequest
  | requests.SwissTiebreaksRequest
  | requests.BridgeCalcRequest
  | requests.BridgeRankRequest
  | requests.BridgeExplainRequest
  | requests.BridgeCheckRequest
  | requests.BridgeTravellersRequest
  | requests.BridgeHistoryRequest
  | requests.BridgeLadderRequest
  | requests.BridgeTablesRequest
  | requests.ReadRequest
  | requests.SaveRequest;

export type Command = Request["command"];

export interface Answers {
  "": swiss.SwissRankAnswer | bridge.BridgeRankAnswer;
  "swiss calc": SwissCalcAnswer | RecordsCalcAnswer;
  "swiss rank": swiss.SwissRankAnswer;
  "swiss explain": swiss.SwissExplainAnswer;
  "swiss check": swiss.SwissCheckAnswer;
  "swiss outlook": SwissOutlookAnswer;
  "swiss prizes": swiss.SwissPrizesAnswer;
  "swiss tiebreaks": SwissTiebreaksAnswer;
  "bridge calc": BridgeCalcAnswer;
  "bridge rank": bridge.BridgeRankAnswer;
  "bridge explain": bridge.BridgeExplainAnswer;
  "bridge check": bridge.BridgeCheckAnswer;
  "bridge travellers": bridge.BridgeTravellersAnswer;
  "bridge history": BridgeHistoryAnswer;
  "bridge ladder": BridgeLadderAnswer;
  "bridge tables": BridgeTablesAnswer;
  read: ReadAnswer;
  save: SaveAnswer;
}

export type Answer = Answers[Command] | swiss.SchoolTeamsAnswer | swiss.BoardPrizeAnswer;

export type AnswerTo<R extends Request> = R extends { command: "" | "swiss rank"; teams_by: string }
  ? swiss.SchoolTeamsAnswer
  : R extends { command: "" | "swiss rank"; board: number }
    ? swiss.BoardPrizeAnswer
    : Answers[R["command"]];

/** Bad input is a reply too, which `"error" in reply` tells from an answer. */
export type Reply<A = Answer> = Result<A> | Refusal;

export interface AnyResult extends Presentation {
  answer: Answer;
}

/** The root of schema.json. Every other type is under its own name in `definitions`. */
export type Json = Request | AnyResult | Refusal | SavedEvent;
