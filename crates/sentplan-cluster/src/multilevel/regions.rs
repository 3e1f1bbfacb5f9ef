//! Improves a partition of many blocks region by region, where a region is a few adjacent blocks.
//!
//! Moves within one region change no gain in another, so each is a problem of its own and they
//! can run at once. A region also keeps its own improvement, where a cycle on the whole graph must
//! take the good with the bad.

use rand::seq::SliceRandom;

use super::coarsening::{PartialEdges, Restriction, Tally, contract, extract, interleave};
use super::graph::Graph;
use super::solution::Goal;
use super::{Block, Random, cycle, tasks};

/// The most blocks in a region.
const REGION_BLOCKS: usize = 8;

/// Draws regions at random, and reworks each. The result is no worse than `blocks`.
pub(super) fn sweep(
    graph: &Graph,
    goal: &Goal,
    blocks: &[Block],
    random: &mut Random,
) -> Vec<Block> {
    let regions = draw(graph, goal, blocks, random);
    improve_each(graph, goal, blocks, &regions, random)
}

/// Grows each region from a random block, by the free block that is most tied to it.
fn draw(graph: &Graph, goal: &Goal, blocks: &[Block], random: &mut Random) -> Vec<Vec<Block>> {
    let quotient = contract(graph, blocks, goal.block_count(), PartialEdges::Keep);
    let mut is_free = vec![true; goal.block_count()];
    let mut ties = Tally::new(goal.block_count());
    let mut seeds: Vec<Block> = goal.blocks().collect();
    seeds.shuffle(random);
    let mut regions = Vec::new();
    for seed in seeds {
        let (mut region, mut next) =
            (Vec::new(), Some(seed).filter(|&seed| is_free[seed as usize]));
        while let Some(block) = next.filter(|_| region.len() < REGION_BLOCKS) {
            region.push(block);
            is_free[block as usize] = false;
            for &edge in quotient.edges_of(block) {
                let pins = quotient.pins(edge);
                let share = quotient.edge_weight(edge) as f32 / (pins.len() - 1) as f32;
                pins.iter().for_each(|&pin| ties.add(pin, share));
            }
            let candidates = ties.iter().filter(|&(other, _)| is_free[other as usize]);
            next = candidates.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(other, _)| other);
        }
        ties.drain(|_, _| {});
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}

/// Halves the list of regions until one is left, so that no pin is copied more than log k times.
/// Blocks keep the numbers that they have in `goal`.
fn improve_each(
    graph: &Graph,
    goal: &Goal,
    blocks: &[Block],
    regions: &[Vec<Block>],
    random: &mut Random,
) -> Vec<Block> {
    if let [region] = regions {
        return improve_one(graph, goal, blocks, region, random);
    }
    let halves = <[_; 2]>::from(regions.split_at(regions.len() / 2));
    let mut second: Vec<Block> = halves[1].concat();
    second.sort_unstable();
    let sides: Vec<Block> =
        blocks.iter().map(|block| Block::from(second.binary_search(block).is_ok())).collect();
    let parts = tasks::run(2, graph, random, |side, random| {
        let members = blocks.iter().zip(&sides).filter(|&(_, &own)| own == side as Block);
        let blocks: Vec<Block> = members.map(|(&block, _)| block).collect();
        let part = extract(graph, &sides, side as Block, goal.objective);
        improve_each(&part, goal, &blocks, halves[side], random)
    });
    interleave(&sides, parts)
}

/// Partitions a region from scratch, and recombines that with the partition that it has.
fn improve_one(
    graph: &Graph,
    goal: &Goal,
    blocks: &[Block],
    region: &[Block],
    random: &mut Random,
) -> Vec<Block> {
    if region.len() == 1 {
        return blocks.to_vec();
    }
    let local = |block: Block| region.iter().take_while(|&&other| other != block).count() as Block;
    let mut graph = graph.clone();
    graph.refix(local);
    let limits = region.iter().map(|&block| goal.limits[block as usize]).collect();
    let goal = Goal { limits, objective: goal.objective };
    let blocks: Vec<Block> = blocks.iter().map(|&block| local(block)).collect();
    let mut rivals =
        [goal.solution(&graph, blocks), cycle::fresh(&graph, &goal, Restriction::None, random)];
    rivals.sort_by_key(|solution| solution.score);
    let improved = cycle::recombine(&graph, &goal, &rivals[0], &rivals[1], random);
    improved.blocks.iter().map(|&block| region[block as usize]).collect()
}
