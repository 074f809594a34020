use super::Graph;
use crate::sort::sort;

/// The strongly connected sets of states that nothing leaves, each in ascending order.
///
/// Tarjan's algorithm, with a stack of its own since chains run deeper than the call stack.
pub fn closed_classes(graph: &dyn Graph) -> Vec<Vec<usize>> {
    const UNSEEN: usize = 0;
    const DONE: usize = usize::MAX;
    // The earliest place in `open`, from 1, that each state is known to reach.
    let mut reach = vec![UNSEEN; graph.len()];
    let mut leaks = vec![false; graph.len()];
    let (mut open, mut classes) = (vec![], vec![]);
    for root in 0..graph.len() {
        if reach[root] != UNSEEN {
            continue;
        }
        open.push(root);
        reach[root] = open.len();
        let mut path = vec![(root, open.len(), graph.row(root).0)];
        while let Some(&mut (state, place, ref mut targets)) = path.last_mut() {
            match targets.first().map(|&target| target as usize) {
                Some(target) if reach[target] == UNSEEN => {
                    open.push(target);
                    reach[target] = open.len();
                    path.push((target, open.len(), graph.row(target).0));
                }
                Some(target) => {
                    leaks[state] |= reach[target] == DONE;
                    reach[state] = reach[state].min(reach[target]);
                    *targets = &targets[1..];
                }
                None => {
                    path.pop();
                    if reach[state] == place {
                        let mut class = open.split_off(place - 1);
                        class.iter().for_each(|&member| reach[member] = DONE);
                        if !class.iter().any(|&member| leaks[member]) {
                            sort(&mut class);
                            classes.push(class);
                        }
                    }
                }
            }
        }
    }
    classes
}
