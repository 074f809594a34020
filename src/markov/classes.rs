//! Closed classes, by Tarjan's algorithm for strongly connected components.

use super::graph::Graph;
use crate::sort::sort;

const UNSEEN: usize = 0;
/// The low-link of a state whose component is complete.
const DONE: usize = usize::MAX;

/// The strongly connected sets of states that no transition leaves, each in ascending order.
pub fn closed_classes(graph: &dyn Graph) -> Vec<Vec<usize>> {
    let mut search = Search {
        graph,
        low_links: vec![UNSEEN; graph.len()],
        has_exit: vec![false; graph.len()],
        open: vec![],
        closed: vec![],
    };
    for root in 0..graph.len() {
        if search.low_links[root] == UNSEEN {
            search.descend(root);
        }
    }
    search.closed
}

struct Search<'a> {
    graph: &'a dyn Graph,
    /// The earliest position in `open`, from 1, that each state is known to reach.
    low_links: Vec<usize>,
    /// Whether each state has a transition into another component.
    has_exit: Vec<bool>,
    /// The states whose component is not yet complete.
    open: Vec<usize>,
    closed: Vec<Vec<usize>>,
}

/// A state on the path of the depth-first search.
struct Visit<'a> {
    state: usize,
    position: usize,
    targets_left: &'a [u32],
}

impl<'a> Search<'a> {
    /// Searches with an explicit stack, since chains run deeper than the call stack.
    fn descend(&mut self, root: usize) {
        let mut path = vec![self.enter(root)];
        while let Some(visit) = path.last_mut() {
            let state = visit.state;
            let Some((&target, later)) = visit.targets_left.split_first() else {
                if self.low_links[state] == visit.position {
                    self.complete_component(visit.position);
                }
                path.pop();
                continue;
            };
            let low_link = self.low_links[target as usize];
            if low_link == UNSEEN {
                path.push(self.enter(target as usize));
            } else {
                self.has_exit[state] |= low_link == DONE;
                self.low_links[state] = self.low_links[state].min(low_link);
                visit.targets_left = later;
            }
        }
    }

    fn enter(&mut self, state: usize) -> Visit<'a> {
        self.open.push(state);
        let position = self.open.len();
        self.low_links[state] = position;
        Visit { state, position, targets_left: self.graph.row(state).0 }
    }

    fn complete_component(&mut self, position: usize) {
        let mut component = self.open.split_off(position - 1);
        for &member in &component {
            self.low_links[member] = DONE;
        }
        if !component.iter().any(|&member| self.has_exit[member]) {
            sort(&mut component);
            self.closed.push(component);
        }
    }
}
