import type { SwissTiebreaksAnswer } from "topboard";
import { usualCuts } from "../swiss/reference";
import { Facts } from "../ui/Blocks";
import { Fold } from "../ui/Fold";

const whenUsed: Record<string, string> = {
  "/C1": "The usual first tie-break in a FIDE Swiss, often followed by the uncut sum.",
  "/C2": "Used in some long or large opens, where the first rounds are uneven.",
  "/M1": "Used in some national and junior events, to discount luck at both ends.",
  "/M2": "Rare, and only for long events, of about nine rounds or more.",
};

export function BuchholzHelp({ reference }: { reference: SwissTiebreaksAnswer }) {
  const cuts = [
    { label: "No cut", value: "Counts every round. Usual in short events, and after a cut." },
    ...usualCuts.map(({ modifier, name, drops }) => ({
      label: name,
      value: `Leaves out ${drops}. ${whenUsed[modifier] ?? ""}`,
    })),
    ...reference.tiebreaks
      .filter(({ code, in_calculator }) => in_calculator && code !== "BH")
      .map(({ name, meaning }) => ({ label: name, value: `${meaning} Used by US Chess.` })),
  ];
  const ruleSets = reference.rule_sets.map(({ title, meaning, own_round, opponent }) => ({
    label: title,
    value: `${meaning} Your unplayed round counts: ${own_round} An opponent counts: ${opponent}`,
  }));
  const unplayed = reference.unplayed.map(({ name, voluntary }) => ({
    label: name,
    value: voluntary ? "Voluntary" : "Not voluntary",
  }));
  return (
    <>
      <Fold title="What does each cut mean?">
        <p class="sentence">
          Buchholz adds up your opponents' final scores: the better they did, the harder your event
          was. A cut leaves some out, so that one unlucky pairing does not decide a prize. Your
          event's own notice or regulations decide which is used, so look there first.
        </p>
        <Facts facts={cuts} />
      </Fold>
      <Fold title="How is an unplayed round valued?">
        <p class="sentence">
          A bye or a forfeit has no real opponent, so a stand-in score, the dummy, takes the place
          of one. The rule sets differ on it, which is the usual reason why a sum by hand disagrees.
        </p>
        <Facts facts={ruleSets} />
      </Fold>
      <Fold title="Which unplayed rounds are voluntary?">
        <p class="sentence">
          Under FIDE's rules since 2023, a low cut takes a voluntarily unplayed round first, even if
          another value is lower.
        </p>
        <Facts facts={unplayed} />
      </Fold>
      <Fold title="In what order are ties broken?">
        <p class="sentence">
          Points come first. Then the event's tie-breaks apply in the order of its notice, each only
          to those who are still level. Players who are level on all of them share the place. An
          event chooses its list from these.
        </p>
        <Facts
          facts={reference.tiebreaks
            .filter(({ games }) => games.includes("chess"))
            .map(({ name, meaning }) => ({ label: name, value: meaning }))}
        />
      </Fold>
    </>
  );
}
