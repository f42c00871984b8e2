//! The items that the steps decide: `rules` and `edges`.

use life::Edges;

use super::evidence::Evidence;
use crate::grade::outcome::{Failure, Grade, Item, Note, Remedy, Score};
use crate::grade::play::marker::Marker;
use crate::grade::play::reply::Reply;
use crate::grade::play::trial::{PAST_THE_LIMIT, Trials};
use crate::marking::{Untested, Verdict, report};
use crate::text::listed;

const BY_HAND: &str = "Work out the first wrong cell by hand, and follow the program as it counts \
                       that cell's neighbours.";

/// An output whose boards could be read.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub reply: &'a Reply,
    pub verdict: &'a Verdict,
}

/// Scores both items. `doubt` is set if some other output could not be read.
pub fn score(grade: &mut Grade, runs: &[Played], doubt: Option<Note>, trials: Trials) {
    let verdicts: Vec<&Verdict> = runs.iter().map(|run| run.verdict).collect();
    let common_edges = common_edges(runs, trials);
    let untested = Untested::by(&verdicts, common_edges.unwrap_or(verdicts[0].edges()));
    let covers_the_rules = untested.rules.is_empty() && untested.mistakes.is_empty();

    let mut of_rules = Vec::new();
    let mut of_edges = Vec::new();
    for run in runs {
        let result = run.result();
        if result.is_fail() && run.is_wrong_only_at_edges(covers_the_rules) {
            of_rules.push(Score::Pass);
        } else {
            of_rules.push(result.clone());
        }
        of_edges.push(result);
    }
    if common_edges.is_none() {
        of_edges.extend(mixed_edges(runs, trials));
    }
    of_rules.extend(doubt.clone().map(Score::Untested));
    of_edges.extend(doubt.map(Score::Untested));

    let is_custom = trials.assignment.is_custom;
    let rules = Evidence::of(of_rules).needs(covers_the_rules, rules_gap(&untested, is_custom));
    let rules = rules.score();
    let edges = Evidence::of(of_edges)
        .needs(untested.edge_mistakes.is_empty(), edges_gap(&verdicts, is_custom));
    let edges = if rules.is_fail() {
        Score::untested("The edges can only be judged once the rules are right.")
    } else {
        edges.score()
    };
    if !rules.is_fail() && !edges.is_fail() {
        grade.unseen = untested.all_mistakes();
    }
    grade.set(Item::Rules, rules);
    grade.set(Item::Edges, edges);
}

impl Played<'_> {
    /// How far past its limit an endless run gets depends on the machine, so a wrong step there
    /// does not count.
    fn is_wrong(&self) -> bool {
        let is_too_late =
            |generation| self.reply.is_cut_short() && generation > PAST_THE_LIMIT as u64;
        self.verdict.wrong_step.as_ref().is_some_and(|step| !is_too_late(step.generation))
    }

    /// If the mistake has no name, we blame the edges only when the cells within them have shown
    /// that the rules are right.
    fn is_wrong_only_at_edges(&self, covers_the_rules: bool) -> bool {
        match &self.verdict.findings[..] {
            [] => covers_the_rules && self.verdict.is_right_inside(),
            findings => findings.iter().all(|finding| finding.is_at_edges),
        }
    }

    fn result(&self) -> Score {
        if !self.is_wrong() {
            return Score::Pass;
        }
        if self.verdict.only_misses_the_seed() {
            let why = "The steps are right, but the run does not start from the seed that was \
                       given. Check how the program reads and places it.";
            return Score::Untested(Note::new(why).with(Remedy::Start));
        }
        let (happened, advice) = mistake_and_remedy(self.verdict);
        let expected = "Each board follows from the one before by the rules.";
        Score::from(Failure {
            mistakes: self.verdict.findings.iter().map(|finding| finding.name).collect(),
            quote: report::evidence(self.verdict).lines().map(str::to_owned).collect(),
            ..self.reply.failure(expected, &happened, &advice)
        })
    }
}

fn mistake_and_remedy(verdict: &Verdict) -> (String, String) {
    if verdict.findings.is_empty() {
        let generation = verdict.wrong_step.as_ref().map_or(0, |step| step.generation);
        let mistake = format!("Generation {generation} is not the board that the rules give.");
        // The first clue only says that the mistake has no name.
        let mut remedy: Vec<&str> = verdict.clues.iter().skip(1).map(String::as_str).collect();
        if remedy.is_empty() {
            remedy.push(BY_HAND);
        }
        return (mistake, remedy.join(" "));
    }
    let mut mistakes = Vec::new();
    let mut remedies = Vec::new();
    for finding in &verdict.findings {
        let (mistake, remedy) = finding.mistake_and_remedy();
        mistakes.push(format!("{}: {mistake}", finding.name));
        remedies.push(remedy);
    }
    (mistakes.join(" "), remedies.join(" "))
}

/// Each run was marked under the edges that fit it best, but a program has only one kind. This is
/// a kind that fits all its right runs.
fn common_edges(runs: &[Played], trials: Trials) -> Option<Edges> {
    let right = || runs.iter().map(|run| run.verdict).filter(|it| it.wrong_step.is_none());
    let fits_all =
        |&edges: &Edges| right().all(|it| it.edges() == edges || it.is_right_with(edges));
    trials.marker.task.worlds.iter().map(|world| world.edges).find(fits_all)
}

/// The failure for a program whose runs need different edges. It shows a run that is wrong under
/// the first kind.
fn mixed_edges(runs: &[Played], trials: Trials) -> Option<Score> {
    let edges = trials.marker.task.worlds.first()?.edges;
    let Played { reply, .. } = runs.iter().find(|run| !run.verdict.is_right_with(edges))?;
    Some(match reply.mark(&Marker::new(trials.marker.task.with_edges(edges))) {
        Ok(verdict) => Played { reply, verdict: &verdict }.result(),
        Err(_) => Score::by_hand("The runs seem to have different kinds of edges."),
    })
}

fn rules_gap(untested: &Untested, is_custom: bool) -> Note {
    let gap = match &untested.rules[..] {
        [] => format!("no run could have shown the mistake {}", listed(&untested.mistakes, "or")),
        rules => format!("no run used the rule of {}", listed(rules, "or")),
    };
    with_probe(format!("No step was wrong by the rules, but {gap}."), is_custom)
}

fn edges_gap(verdicts: &[&Verdict], is_custom: bool) -> Note {
    if verdicts.iter().all(|verdict| verdict.hides_edges) {
        let why = "Blank cells hide where the board ends.";
        if is_custom {
            return Note::new(why).with(Remedy::Size);
        }
        return Note::new(format!("{why} Show the dead ones as dots."));
    }
    with_probe("No run had enough live cells at every edge to test it.".to_owned(), is_custom)
}

/// In our assignment the student can add the probe. In another, the teacher has to give it.
fn with_probe(gap: String, is_custom: bool) -> Note {
    if is_custom {
        return Note::new(gap).with(Remedy::Probe);
    }
    Note::new(gap + " Add the probe from the assignment as a preset.")
}
