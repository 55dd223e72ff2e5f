//! Which of the recorded tests refused a step, or let it in.

use super::Report;
use crate::explain::search::entries::Consumer;
use crate::explain::search::record::{Operand, Test};
use crate::explain::search::replay::StepId;
use grid_testkit::internal::Place;
use itertools::Itertools;

impl<'a> Report<'a> {
    pub(super) fn turn(&self, id: StepId) -> Vec<&'a Test> {
        let (steps, entry) = (&self.search.replay.run.steps, &self.search.replay.step(id).entry);
        let children = steps.iter().filter(|step| step.entry.parent == Some(id));
        match (&entry.consumer, entry.turn) {
            (Consumer::Table(_), _) | (_, None) => Vec::new(),
            (_, Some(turn)) => {
                self.conditions.in_turn(turn, children.filter_map(|step| step.entry.turn))
            }
        }
    }

    /// A program that tests an entry as it comes out refuses it in its own turn.
    pub(super) fn own_refusal(
        &self,
        parent: Option<StepId>,
        place: Place,
    ) -> Option<Vec<&'a Test>> {
        let steps = &self.search.replay.run.steps;
        let entered = steps
            .iter()
            .position(|step| step.entry.parent == parent && step.place == place && !step.goes_on)?;
        let refusal = self
            .conditions
            .last(&self.turn(entered), |decision| decision.refuses && !decision.is_of_loop);
        refusal.map(|test| vec![test])
    }

    pub(super) fn refusals(&self, turn: StepId, place: Place) -> Vec<&'a Test> {
        let replay = self.search.replay;
        self.own_refusal(Some(turn), place).unwrap_or_else(|| {
            self.conditions.refusals(
                &replay.run.layout.indices_of(place),
                &replay.step(turn).indices,
                &self.turn(turn),
            )
        })
    }

    pub(super) fn admissions(&self, id: StepId) -> Vec<&'a Test> {
        let (replay, step) = (self.search.replay, self.search.replay.step(id));
        let (mut before, mut own) = (self.turn(replay.parent(id)), self.turn(id));
        before.retain(|test| test.moment <= step.entry.put);
        let tests = self.conditions.admissions(
            &step.indices,
            &replay.step(replay.parent(id)).indices,
            &before,
        );
        if !tests.is_empty() || !replay.habits.checks_on_leaving {
            return tests;
        }
        let first_child = replay.run.steps.iter().find(|child| child.entry.parent == Some(id));
        own.retain(|test| first_child.is_none_or(|child| test.moment <= child.entry.put));
        self.conditions.admissions(&step.indices, &step.indices, &own)
    }

    /// The last test that looked at a step's cell, and the last after it that is about something else
    /// than the place and the marks, such as a budget.
    pub(super) fn tests_of_the_symbol(&self, id: StepId, symbol: &str) -> Vec<&Test> {
        let code = symbol.bytes().next().unwrap_or_default();
        let forms =
            [symbol.to_owned(), format!("'{symbol}'"), format!("\"{symbol}\""), code.to_string()];
        let has_symbol = |test: &&Test| {
            let is_cell = |operand: &Operand| {
                self.study.source.text[operand.span.clone()].ends_with([']', ')'])
            };
            test.operands.iter().any(|operand| {
                forms[1..].contains(&operand.value) || operand.value == symbol && is_cell(operand)
            })
        };
        let (tests, graph) = (self.admissions(id), self.search.graph());
        // Where the rules enter such cells elsewhere, it is some other table that forbids this one.
        let is_plain = graph.states().all(|state| graph.layer(state).is_empty());
        if is_plain
            && graph.states().any(|state| graph.symbol_at(graph.place(state)) == Some(symbol))
        {
            return tests
                .into_iter()
                .filter(|test| self.conditions.reads_a_table(test))
                .tail(2)
                .collect();
        }
        let of_the_input =
            tests.iter().rposition(|test| has_symbol(test) && !self.conditions.reads_a_mark(test));
        let Some(looks) = of_the_input.or_else(|| tests.iter().position(has_symbol)) else {
            return Vec::new();
        };
        let is_other = |test: &&&Test| {
            !self.conditions.reads_a_mark(test) && !self.conditions.names_a_coordinate(test)
        };
        [tests[looks]]
            .into_iter()
            .chain(tests[looks + 1..].iter().rfind(is_other).copied())
            .collect()
    }
}
