//===- AddressFlowGraph.h - The graph of AddressFlow ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ANALYSIS_ADDRESSFLOWGRAPH_H
#define MLIR_LIB_DIALECT_MEMREF_ANALYSIS_ADDRESSFLOWGRAPH_H

#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include <vector>

namespace mlir::memref {

/// A node is somewhere that an address can be, and an edge is a way for it to
/// get from one node to another. The first node and the first edge stand for
/// none.
class AddressFlowGraph {
public:
  enum class EdgeKind : uint8_t {
    Local,
    /// From a pointer or an integer to a memref that is made of it.
    MakesMemRef,
    /// From a buffer to a tensor or a token that depends on it.
    Weak,
    /// From a call into its callee, and back.
    Enter,
    Leave,
    /// Across a call, for a path from `Enter` to `Leave`.
    Summary,
    /// Through memory that outlives every function.
    Global
  };

  struct Step {
    EdgeKind kind = EdgeKind::Local;
    unsigned level = AddressFate::kHere;
    /// The op to name if an address goes too far by this step.
    Operation *op = nullptr;
    /// Whether `AddressFate::untrackedReach` ignores the level.
    bool isTracked = false;
    /// For `Enter`, an index into `calls`.
    unsigned call = 0;
  };

  struct Edge {
    unsigned from = 0, to = 0;
    /// The next edges with the same `to` and with the same `from`.
    unsigned nextIn = 0, nextOut = 0;
    Step step;
  };

  struct Node {
    AddressFate fate;
    /// Set if the node is this value itself.
    Value value;
    unsigned firstIn = 0, firstOut = 0;
  };

  struct Call {
    Operation *op = nullptr;
    /// For bits of `AddressFate::exits` in the callee, nodes of the caller.
    SmallVector<std::pair<unsigned, unsigned>> exits;
  };

  /// The bit of `AddressFate::exits` that all memref results share.
  static constexpr unsigned kMemRefExit = 0;

  /// Builds the graph. Each node then has only the fate of its own uses.
  AddressFlowGraph(Operation *scope, AddressFlow::DescribeFn describe);

  /// Returns the first of the new nodes.
  unsigned addNodes(unsigned count) {
    nodes.resize(nodes.size() + count);
    return nodes.size() - count;
  }

  unsigned addEdge(unsigned from, unsigned to, const Step &step) {
    edges.push_back({from, to, nodes[to].firstIn, nodes[from].firstOut, step});
    return nodes[to].firstIn = nodes[from].firstOut = edges.size() - 1;
  }

  unsigned getLevel(Block *block, AddressFlow::Span span) const {
    return AddressFate::kCallers + 1 + 3 * depths.lookup(block) +
           static_cast<unsigned>(span);
  }

  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::vector<Call> calls;
  DenseMap<Operation *, SmallVector<unsigned>> callsOfFunction;
  DenseMap<Value, unsigned> nodeOfValue;
  DenseMap<OpOperand *, unsigned> nodeOfUse;
  RegionBranchSuccessorMapping successorInputs;
  DenseMap<Block *, unsigned> depths;
};

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_ANALYSIS_ADDRESSFLOWGRAPH_H
