//! Tells apart the pools that no question ties together.

use super::term::{Origin, Probe, Term};

/// Some sources with the probes that read them.
#[derive(Default, PartialEq)]
pub struct Block {
    pub origins: Vec<Origin>,
    pub probes: Vec<Probe>,
}

impl Block {
    /// Its connected components, and for each probe the number of its block and its place in that.
    pub fn split(mut self) -> (Vec<Self>, Vec<(usize, usize)>) {
        // Sources and then probes, each labelled by the first of them that it is tied to.
        let sources = self.origins.len();
        let mut labels: Vec<_> = (0..sources + self.probes.len()).collect();
        self.each_use(&mut |user, source| {
            let (kept, merged) = (labels[user].min(labels[*source]), labels[user].max(labels[*source]));
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        });
        let earlier_alike = |from: usize, item: usize| {
            labels[from..item].iter().filter(|label| **label == labels[item]).count()
        };
        self.each_use(&mut |_, source| *source = earlier_alike(0, *source));

        let firsts: Vec<_> = (0..labels.len()).filter(|&item| labels[item] == item).collect();
        let block_of = |item: usize| firsts.partition_point(|&first| first < labels[item]);
        let places =
            (sources..labels.len()).map(|probe| (block_of(probe), earlier_alike(sources, probe))).collect();
        let mut blocks: Vec<_> = firsts.iter().map(|_| Self::default()).collect();
        for (source, origin) in self.origins.into_iter().enumerate() {
            blocks[block_of(source)].origins.push(origin);
        }
        for (place, probe) in self.probes.into_iter().enumerate() {
            blocks[block_of(sources + place)].probes.push(probe);
        }
        (blocks, places)
    }

    /// Calls `visit` with each draw or probe that reads a source, and with that source.
    fn each_use(&mut self, visit: &mut dyn FnMut(usize, &mut usize)) {
        let sources = self.origins.len();
        let drawn = self.origins.iter_mut().enumerate().filter_map(|(user, origin)| match origin {
            Origin::Draw(pool, _) => Some((user, pool)),
            Origin::Dice(_) => None,
        });
        let probed = (sources..)
            .zip(&mut self.probes)
            .flat_map(|(user, probe)| probe.terms_mut().map(move |term| (user, term)));
        for (user, term) in drawn.chain(probed) {
            term.visit(&mut |term| {
                if let Term::Thrown(source) = term {
                    visit(user, source);
                }
            });
        }
    }
}
