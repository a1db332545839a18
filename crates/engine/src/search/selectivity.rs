//! How far the search trusts an estimate. All amounts are on the scale of [`crate::value`].

use siembra_rules::internal::Rules;

/// The numbers behind pruning and reductions.
pub(super) struct Selectivity {
    /// A position whose estimate is this far above what is needed, and so much more for each ply, is not searched.
    safe_lead: [i32; 2],
    /// The sixteenths of a child's estimate that come from its parent's. Their errors partly cancel.
    parents_share: i32,
    /// What any move but the first loses, and how much more for each doubling of the depth, in 128ths of a ply.
    lateness: [i32; 2],
    /// Such a move also loses a ply for each so much that its estimate falls short.
    shortfall_per_ply: i32,
    /// The same for the first move, if that is reduced at all.
    first_shortfall_per_ply: Option<i32>,
    /// A position whose lead is not safe loses a ply for each so much of it.
    lead_per_ply: Option<i32>,
}

const STEADY: Selectivity = Selectivity {
    safe_lead: [60, 20],
    parents_share: 4,
    lateness: [40, 30],
    shortfall_per_ply: 82,
    first_shortfall_per_ply: None,
    lead_per_ply: None,
};

/// One relay can undo any lead, so a lead earns a shallower search where it would otherwise earn none.
const VOLATILE: Selectivity = Selectivity {
    safe_lead: [80, 51],
    parents_share: 8,
    lateness: [10, 25],
    shortfall_per_ply: 54,
    first_shortfall_per_ply: Some(164),
    lead_per_ply: Some(205),
};

/// No lead is safe from a deeper search than this.
const DEEPEST_SAFE_LEAD: i32 = 10;
/// Larger gaps between an estimate and what is needed reduce no further.
const LARGEST_SHORTFALL: i32 = 600;
const LARGEST_LEAD: i32 = 800;

impl Selectivity {
    #[inline(always)]
    pub fn of<R: Rules>() -> &'static Selectivity {
        if R::VOLATILE { &VOLATILE } else { &STEADY }
    }

    /// A child's estimate, drawn towards its parent's.
    #[inline(always)]
    pub fn blend(&self, child: i32, parent: i32) -> i32 {
        child + (parent - child) * self.parents_share / 16
    }

    /// The least that a search of this depth is trusted to leave of an estimate.
    #[inline(always)]
    pub fn safe_part(&self, estimate: i32, depth: i32) -> Option<i32> {
        let [at_once, per_ply] = self.safe_lead;
        (depth <= DEEPEST_SAFE_LEAD).then_some(estimate - at_once - per_ply * depth)
    }

    /// How many plies less to search a position whose estimate is `lead` above what is needed.
    #[inline(always)]
    pub fn reduction_for_lead(&self, lead: i32) -> i32 {
        self.lead_per_ply.map_or(0, |per_ply| lead.clamp(0, LARGEST_LEAD) / per_ply)
    }

    /// How many plies less to search the move at `rank`, whose estimate is `shortfall` below what is needed.
    #[inline(always)]
    pub fn reduction_for_move(&self, depth: i32, rank: usize, shortfall: i32) -> i32 {
        let shortfall = shortfall.clamp(-100, LARGEST_SHORTFALL);
        if rank == 0 {
            return self.first_shortfall_per_ply.map_or(0, |per_ply| shortfall.max(0) / per_ply);
        }
        let [at_once, per_doubling] = self.lateness;
        let by_order = at_once + depth.ilog2() as i32 * (per_doubling + 20 * rank.ilog2() as i32);
        ((by_order + shortfall * 128 / self.shortfall_per_ply) / 128).max(0)
    }
}
