//===- AddressFlow.cpp - Where addresses go -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The fate of a node is the join of those of its successors, and is propagated
// backwards to a fixed point. The fate of an argument of a function is also the
// summary of that function. When it gains an exit, each call gains an edge from
// its operand to the corresponding result or memory, so that an address never
// enters a function through one call and leaves it through another.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "AddressFlowGraph.h"
#include "llvm/ADT/bit.h"

using namespace mlir;
using namespace mlir::memref;

using EdgeKind = AddressFlowGraph::EdgeKind;
using Step = AddressFlowGraph::Step;

/// Returns true if `fate` has changed.
static bool join(AddressFate &fate, const AddressFate &other) {
  bool changed = (other.flags & ~fate.flags) || (other.exits & ~fate.exits) ||
                 (other.calleeFlags & ~fate.calleeFlags);
  fate.flags |= other.flags;
  fate.calleeFlags |= other.calleeFlags;
  fate.exits |= other.exits;
  for (auto reach : {&AddressFate::reach, &AddressFate::untrackedReach}) {
    if ((other.*reach).level < (fate.*reach).level) {
      fate.*reach = other.*reach;
      changed = true;
    }
  }
  return changed;
}

static void extend(AddressFate::Reach &reach, const Step &step) {
  if (step.op &&
      (step.level <= reach.level || step.level == AddressFate::kHere))
    reach.op = step.op;
  reach.level = std::min(reach.level, step.level);
}

/// Returns the fate of an address before `step`, from its `fate` after it.
static AddressFate stepBack(AddressFate fate, const Step &step) {
  AddressFate before;
  switch (step.kind) {
  case EdgeKind::Local:
  case EdgeKind::Summary:
    before = fate;
    break;
  case EdgeKind::MakesMemRef:
    before = fate;
    before.untrackedReach = fate.reach;
    break;
  case EdgeKind::Weak:
    before.flags = fate.flags & AddressFate::Detached;
    break;
  case EdgeKind::Enter:
    // The other levels and the exits have a meaning in the callee only.
    before.flags = before.calleeFlags = fate.flags & ~AddressFate::Detached;
    if (fate.reach.level == AddressFate::kForever)
      before.reach = before.untrackedReach = fate.reach;
    return before;
  case EdgeKind::Leave:
  case EdgeKind::Global:
    before.flags = fate.flags & AddressFate::Used;
    break;
  }
  if (before.hasAny(AddressFate::Used)) {
    extend(before.reach, step);
    if (!step.isTracked)
      extend(before.untrackedReach, step);
  }
  return before;
}

namespace {
class Solver {
public:
  explicit Solver(AddressFlowGraph &graph) : graph(graph) {}

  void run();

private:
  void propagate(unsigned edge);
  void addSummaries(unsigned enterEdge);
  /// Returns a node that leads to all that `bit` stands for at `call`.
  unsigned getExit(unsigned call, unsigned bit);

  AddressFlowGraph &graph;
  std::vector<unsigned> worklist;
  llvm::BitVector isListed;
  /// For an `Enter` edge, the exits that have their summary.
  DenseMap<unsigned, uint64_t> summarized;
  DenseMap<std::pair<unsigned, unsigned>, unsigned> exits;
};
} // namespace

void Solver::propagate(unsigned edge) {
  const AddressFlowGraph::Edge &e = graph.edges[edge];
  if (join(graph.nodes[e.from].fate,
           stepBack(graph.nodes[e.to].fate, e.step)) &&
      !isListed.test(e.from)) {
    isListed.set(e.from);
    worklist.push_back(e.from);
  }
}

unsigned Solver::getExit(unsigned call, unsigned bit) {
  auto [it, isNew] = exits.try_emplace({call, bit});
  if (!isNew)
    return it->second;
  unsigned exit = it->second = graph.addNodes(1);
  isListed.push_back(false);
  if (bit != AddressFlowGraph::kMemRefExit)
    graph.nodes[exit].fate.flags = AddressFate::Detached;
  for (auto [someBit, node] : graph.calls[call].exits)
    if (someBit == bit)
      propagate(graph.addEdge(exit, node, {EdgeKind::Summary}));
  return exit;
}

void Solver::addSummaries(unsigned enterEdge) {
  AddressFlowGraph::Edge edge = graph.edges[enterEdge];
  uint64_t bits = graph.nodes[edge.to].fate.exits;
  if (!bits)
    return;
  bits &= ~summarized[enterEdge];
  summarized[enterEdge] |= bits;
  for (; bits; bits &= bits - 1) {
    unsigned exit = getExit(edge.step.call, llvm::countr_zero(bits));
    propagate(graph.addEdge(edge.from, exit, {EdgeKind::Summary}));
  }
}

void Solver::run() {
  isListed.resize(graph.nodes.size());
  for (auto [index, node] : llvm::enumerate(graph.nodes)) {
    if (node.fate.flags || node.fate.exits) {
      isListed.set(index);
      worklist.push_back(index);
    }
  }
  while (!worklist.empty()) {
    unsigned node = worklist.back();
    worklist.pop_back();
    isListed.reset(node);
    for (unsigned edge = graph.nodes[node].firstIn; edge;
         edge = graph.edges[edge].nextIn) {
      propagate(edge);
      if (graph.edges[edge].step.kind == EdgeKind::Enter)
        addSummaries(edge);
    }
  }
}

AddressFlow::AddressFlow(Operation *scope, DescribeFn describe)
    : graph(std::make_unique<AddressFlowGraph>(scope, describe)) {
  Solver(*graph).run();
}

AddressFlow::~AddressFlow() = default;

AddressFate AddressFlow::getFate(Value value) const {
  return graph->nodes[graph->nodeOfValue.lookup(value)].fate;
}

AddressFate AddressFlow::getFate(OpOperand &use) const {
  return graph->nodes[graph->nodeOfUse.lookup(&use)].fate;
}

ArrayRef<Value> AddressFlow::getSuccessorInputs(OpOperand &use) const {
  auto it = graph->successorInputs.find(&use);
  if (it == graph->successorInputs.end())
    return {};
  return it->second;
}

void AddressFlow::forEachCaller(
    Operation *function, uint64_t exits,
    function_ref<void(Operation *, AddressFate)> callback) const {
  for (unsigned call : graph->callsOfFunction.lookup(function)) {
    AddressFate fate;
    for (auto [bit, node] : graph->calls[call].exits)
      if (exits >> bit & 1)
        join(fate, graph->nodes[node].fate);
    callback(graph->calls[call].op, fate);
  }
}

unsigned AddressFlow::getLevel(Block *block, Span span) const {
  return graph->getLevel(block, span);
}

AddressFlow::Search::Search(const AddressFlow &flow)
    : graph(*flow.graph), reached(graph.nodes.size()),
      reachedFromWithin(graph.nodes.size()) {}

SmallVector<Value> AddressFlow::Search::findCopies(Value source) {
  // An address that came in through a call leaves by the summary of that call.
  SmallVector<std::pair<unsigned, bool>> worklist;
  SmallVector<Value> copies;
  auto add = [&](unsigned node, bool mayLeave) {
    if (mayLeave ? reachedFromWithin.test(node) : reached.test(node))
      return;
    if (!reached.test(node) && graph.nodes[node].value)
      copies.push_back(graph.nodes[node].value);
    reached.set(node);
    if (mayLeave)
      reachedFromWithin.set(node);
    worklist.emplace_back(node, mayLeave);
  };

  add(graph.nodeOfValue.lookup(source), /*mayLeave=*/true);
  while (!worklist.empty()) {
    auto [node, mayLeave] = worklist.pop_back_val();
    for (unsigned edge = graph.nodes[node].firstOut; edge;
         edge = graph.edges[edge].nextOut) {
      EdgeKind kind = graph.edges[edge].step.kind;
      if (kind != EdgeKind::Weak && (mayLeave || kind != EdgeKind::Leave))
        add(graph.edges[edge].to,
            kind == EdgeKind::Global || (mayLeave && kind != EdgeKind::Enter));
    }
  }
  return copies;
}

AddressFlow::SourceSearch::SourceSearch(const AddressFlow &flow)
    : graph(*flow.graph), reached(graph.nodes.size()) {
  // This node stands for the values that hold no address.
  reached.set(0);
}

bool AddressFlow::SourceSearch::mayFindSources(Value copy) const {
  return !reached.test(graph.nodeOfValue.lookup(copy));
}

void AddressFlow::SourceSearch::findSources(
    Value copy, function_ref<void(Value)> callback) {
  SmallVector<unsigned> worklist = {graph.nodeOfValue.lookup(copy)};
  while (!worklist.empty()) {
    unsigned node = worklist.pop_back_val();
    if (reached.test(node))
      continue;
    reached.set(node);
    if (Value value = graph.nodes[node].value)
      callback(value);
    for (unsigned edge = graph.nodes[node].firstIn; edge;
         edge = graph.edges[edge].nextIn) {
      EdgeKind kind = graph.edges[edge].step.kind;
      if (kind == EdgeKind::Local || kind == EdgeKind::MakesMemRef ||
          kind == EdgeKind::Summary)
        worklist.push_back(graph.edges[edge].from);
    }
  }
}
