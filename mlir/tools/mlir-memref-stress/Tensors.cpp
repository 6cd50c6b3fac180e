//===- Tensors.cpp - Writes programs on tensors ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each tensor stays in scope after it is updated, and may be read again, so
// that bufferization must find out which updates can be made in place.
//
//===----------------------------------------------------------------------===//

#include "Writer.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir::stress;

/// Each function has these parameters after its tensors: a trip count up to 2,
/// an index below 2, and two conditions.
static constexpr llvm::StringLiteral kParameters =
                                         "%n: index, %i: index, %p: i1, %q: i1",
                                     kArguments = "%n, %i, %p, %q",
                                     kTypes = "index, index, i1, i1";

namespace {
class TensorWriter : Writer {
public:
  explicit TensorWriter(Random random) : Writer(random) {}
  Sample run();

private:
  /// The size is 2 or 4.
  struct Tensor {
    std::string name;
    int64_t size;
  };
  using Tensors = std::vector<Tensor>;

  struct Scope {
    Tensors tensors;
    std::vector<std::string> scalars, indices;
    /// Whether the ops run in a defined order.
    bool mayPrint;
    unsigned depth;
  };

  /// The tensors that go into or come out of a region or a call.
  struct Group {
    std::string type() const;
    std::string types() const;

    int64_t count, size;
    bool isDynamic;
  };

  static std::string getType(int64_t size) {
    return cat("tensor<", size, "xi32>");
  }
  Tensor add(const std::string &name, int64_t size);
  Tensor create(int64_t size);
  Tensor pickTensor(int64_t size);
  Tensor pickTensor() { return pickTensor(random.oneIn(4) ? 2 : 4); }
  std::string pickScalar();
  std::string pickIndex();
  std::string pickCondition();
  /// Returns the offset, size and stride of two elements out of four.
  std::string pickSlice();

  Group getGroup();
  std::vector<std::string> getNames(const Group &group);
  std::vector<std::string> send(const Group &group);
  void receive(const Group &group, ArrayRef<std::string> names);
  /// Writes a region that receives `arguments` and yields `group`.
  void region(const Group &group, ArrayRef<std::string> arguments = {},
              StringRef variable = "");

  Tensor update(const Tensor &tensor);
  void print(const Tensor &tensor);
  void slice();
  void forLoop();
  void whileLoop();
  void branch();
  void forall();
  void call();
  void step();
  void steps(int64_t count);

  Scope scope = {{}, {}, {"%i"}, true, 0};
  unsigned numFunctions = 0;
};
} // namespace

std::string TensorWriter::Group::type() const {
  return isDynamic ? "tensor<?xi32>" : getType(size);
}

std::string TensorWriter::Group::types() const {
  return list(std::vector<std::string>(count, type()));
}

/// Returns `%a = %b, ...`.
static std::string printInits(ArrayRef<std::string> arguments,
                              ArrayRef<std::string> inits) {
  std::vector<std::string> pairs;
  for (auto [argument, init] : llvm::zip(arguments, inits))
    pairs.push_back(cat(argument, " = ", init));
  return list(pairs);
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

TensorWriter::Tensor TensorWriter::add(const std::string &name, int64_t size) {
  scope.tensors.push_back({name, size});
  return scope.tensors.back();
}

TensorWriter::Tensor TensorWriter::create(int64_t size) {
  std::string type = getType(size);
  switch (random.between(0, 2)) {
  case 0:
    return add(
        value("arith.constant dense<[", anyElements(size), "]> : ", type),
        size);
  case 1: {
    std::string elements =
        list(Numbers(size), [&](int64_t) { return pickScalar(); });
    return add(value("tensor.from_elements ", elements, " : ", type), size);
  }
  default:
    std::string empty = value("tensor.empty() : ", type);
    return add(value("linalg.fill ins(", pickScalar(), " : i32) outs(", empty,
                     " : ", type, ") -> ", type),
               size);
  }
}

TensorWriter::Tensor TensorWriter::pickTensor(int64_t size) {
  for (const Tensor &tensor : llvm::reverse(scope.tensors))
    if (tensor.size == size && random.oneIn(2))
      return tensor;
  for (const Tensor &tensor : scope.tensors)
    if (tensor.size == size)
      return tensor;
  return create(size);
}

std::string TensorWriter::pickScalar() {
  return scope.scalars.empty() || random.oneIn(2) ? anyInteger()
                                                  : pick(scope.scalars);
}

std::string TensorWriter::pickIndex() {
  return random.oneIn(2) ? constant(random.between(0, 1)) : pick(scope.indices);
}

std::string TensorWriter::pickCondition() {
  if (scope.indices.size() > 1 && random.oneIn(2))
    return value("arith.cmpi eq, ", scope.indices.back(), ", ", constant(0),
                 " : index");
  return random.oneIn(2) ? "%p" : "%q";
}

std::string TensorWriter::pickSlice() {
  if (random.oneIn(2))
    return cat("[", random.between(0, 2), "] [2] [1]");
  std::string offset = pick(scope.indices);
  return cat("[", offset, "] [2] [", random.between(1, 2), "]");
}

TensorWriter::Group TensorWriter::getGroup() {
  return {random.between(1, 2), random.oneIn(6) ? 2 : 4, random.oneIn(6)};
}

std::vector<std::string> TensorWriter::getNames(const Group &group) {
  std::vector<std::string> names(group.count);
  for (std::string &name : names)
    name = newName();
  return names;
}

std::vector<std::string> TensorWriter::send(const Group &group) {
  std::vector<std::string> names(group.count);
  for (std::string &name : names) {
    name = pickTensor(group.size).name;
    if (group.isDynamic)
      name = value("tensor.cast ", name, " : ", getType(group.size), " to ",
                   group.type());
  }
  return names;
}

void TensorWriter::receive(const Group &group, ArrayRef<std::string> names) {
  for (const std::string &name : names)
    add(group.isDynamic ? value("tensor.cast ", name, " : ", group.type(),
                                " to ", getType(group.size))
                        : name,
        group.size);
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

TensorWriter::Tensor TensorWriter::update(const Tensor &tensor) {
  std::string type = getType(tensor.size), name;
  switch (random.between(0, 6)) {
  case 0:
    name = value("linalg.fill ins(", pickScalar(), " : i32) outs(", tensor.name,
                 " : ", type, ") -> ", type);
    break;
  case 1: {
    Tensor lhs = pickTensor(tensor.size), rhs = pickTensor(tensor.size);
    name = value("linalg.add ins(", lhs.name, ", ", rhs.name, " : ", type, ", ",
                 type, ") outs(", tensor.name, " : ", type, ") -> ", type);
    break;
  }
  case 2: {
    std::string lanes =
        value("vector.broadcast ", pickScalar(), " : i32 to vector<2xi32>");
    name = value("vector.transfer_write ", lanes, ", ", tensor.name, "[",
                 pickIndex(), "] : vector<2xi32>, ", type);
    break;
  }
  default:
    std::string scalar = pickScalar();
    name = value("tensor.insert ", scalar, " into ", tensor.name, "[",
                 pickIndex(), "] : ", type);
  }
  return add(name, tensor.size);
}

void TensorWriter::print(const Tensor &tensor) {
  std::string type = cat("vector<", tensor.size, "xi32>");
  line("vector.print ",
       value("vector.transfer_read ", tensor.name, "[", constant(0), "], ",
             integer(0), " : ", getType(tensor.size), ", ", type),
       " : ", type);
}

void TensorWriter::slice() {
  Tensor whole = pickTensor(4);
  std::string position = pickSlice();
  Tensor part = add(value("tensor.extract_slice ", whole.name, position,
                          " : tensor<4xi32> to tensor<2xi32>"),
                    2);
  if (random.oneIn(5))
    return;
  part = random.oneIn(5) ? pickTensor(2) : update(part);
  if (random.oneIn(4))
    whole = pickTensor(4);
  if (random.oneIn(4))
    position = pickSlice();
  add(value("tensor.insert_slice ", part.name, " into ", whole.name, position,
            " : tensor<2xi32> into tensor<4xi32>"),
      4);
}

void TensorWriter::region(const Group &group, ArrayRef<std::string> arguments,
                          StringRef variable) {
  Scope outer = scope;
  ++scope.depth;
  if (!variable.empty())
    scope.indices.push_back(variable.str());
  receive(group, arguments);
  steps(random.between(arguments.empty() ? 0 : 1, 2));
  line("scf.yield ", list(send(group)), " : ", group.types());
  scope = std::move(outer);
}

void TensorWriter::forLoop() {
  Group group = getGroup();
  std::vector<std::string> inits = send(group), arguments = getNames(group),
                           results = getNames(group);
  std::string variable = newName();
  std::string count = random.oneIn(2) ? "%n" : constant(pickNumber({0, 2, 2}));
  open(list(results), " = scf.for ", variable, " = ", constant(0), " to ",
       count, " step ", constant(1), " iter_args(",
       printInits(arguments, inits), ") -> (", group.types(), ")");
  region(group, arguments, variable);
  close();
  receive(group, results);
}

void TensorWriter::whileLoop() {
  Group group = getGroup();
  std::vector<std::string> inits = send(group), before = getNames(group),
                           after = getNames(group), results = getNames(group);
  std::string types = "index, " + group.types();
  std::string counter = newName(), variable = newName();
  open(newName(), ", ", list(results), " = scf.while (", counter, " = ",
       constant(0), ", ", printInits(before, inits), ") : (", types, ") -> (",
       types, ")");
  if (random.oneIn(4))
    std::swap(before.front(), before.back());
  line("scf.condition(", value("arith.cmpi slt, ", counter, ", %n : index"),
       ") ", counter, ", ", list(before), " : ", types);
  reopen("do");
  label(cat("^bb0(", variable, ": index, ",
            list(after,
                 [&](StringRef name) { return cat(name, ": ", group.type()); }),
            ")"));
  Scope outer = scope;
  ++scope.depth;
  scope.indices.push_back(variable);
  receive(group, after);
  steps(random.between(1, 2));
  std::string next =
      value("arith.addi ", variable, ", ", constant(1), " : index");
  line("scf.yield ", next, ", ", list(send(group)), " : ", types);
  scope = std::move(outer);
  close();
  receive(group, results);
}

void TensorWriter::branch() {
  Group group = getGroup();
  std::vector<std::string> results = getNames(group);
  int64_t way = random.between(0, 5);
  if (way == 0) {
    open(list(results), " = scf.execute_region -> (", group.types(), ")");
  } else if (way < 3) {
    open(list(results), " = scf.index_switch %n -> ", group.types(), " case 0");
    region(group);
    if (way == 2) {
      reopen("case 2");
      region(group);
    }
    reopen("default");
  } else {
    std::string condition = pickCondition();
    open(list(results), " = scf.if ", condition, " -> (", group.types(), ")");
    region(group);
    reopen("else");
  }
  region(group);
  close();
  receive(group, results);
}

void TensorWriter::forall() {
  Group group = getGroup();
  group.size = 4;
  std::vector<std::string> inits = send(group), outputs = getNames(group),
                           results = getNames(group);
  std::string variable = newName();
  open(list(results), " = scf.forall (", variable, ") in (",
       random.oneIn(4) ? "%n" : "2", ") shared_outs(",
       printInits(outputs, inits), ") -> (", group.types(), ")");
  Scope outer = scope;
  ++scope.depth;
  scope.mayPrint = false;
  scope.indices.push_back(variable);

  // An iteration reads and writes only its own half of each output.
  std::string position =
      cat("[", value("arith.muli ", variable, ", ", constant(2), " : index"),
          "] [2] [1]");
  std::vector<std::string> inserts;
  for (const std::string &output : outputs) {
    Tensor part = add(value("tensor.extract_slice ", output, position, " : ",
                            group.type(), " to tensor<2xi32>"),
                      2);
    if (random.oneIn(3))
      step();
    part = random.oneIn(4) ? pickTensor(2) : update(part);
    inserts.push_back(cat("tensor.parallel_insert_slice ", part.name, " into ",
                          output, position, " : tensor<2xi32> into ",
                          group.type()));
  }
  if (random.oneIn(2))
    std::swap(inserts.front(), inserts.back());
  open("scf.forall.in_parallel");
  for (const std::string &insert : inserts)
    line(insert);
  close();
  close();
  scope = std::move(outer);
  receive(group, results);
}

void TensorWriter::call() {
  Group in = getGroup(), out = getGroup();
  std::vector<std::string> operands = send(in), arguments = getNames(in),
                           results = getNames(out);
  std::string name = cat("@callee", numFunctions++);
  line(list(results), " = func.call ", name, "(", list(operands), ", ",
       kArguments, ") : (", in.types(), ", ", kTypes, ") -> (", out.types(),
       ")");

  Function caller = std::exchange(function, Function());
  Scope outer = scope;
  scope = {{}, {}, {"%i"}, outer.mayPrint, outer.depth + 1};
  receive(in, arguments);
  steps(random.between(0, 2));
  line("return ", list(send(out)), " : ", out.types());
  std::string parameters = list(
      arguments, [&](StringRef name) { return cat(name, ": ", in.type()); });
  sample.definitions +=
      finishFunction(cat("private ", name, "(", parameters, ", ", kParameters,
                         ") -> (", out.types(), ")"));
  function = std::move(caller);
  scope = std::move(outer);
  receive(out, results);
}

void TensorWriter::step() {
  if (scope.depth < 2 && random.oneIn(scope.depth == 0 ? 2 : 5)) {
    using W = TensorWriter;
    return (this->*pick<void (W::*)()>({&W::forLoop, &W::forLoop, &W::whileLoop,
                                        &W::branch, &W::branch, &W::branch,
                                        &W::forall, &W::call, &W::call}))();
  }
  Tensor tensor = pickTensor();
  std::string type = getType(tensor.size);
  switch (random.between(0, 9)) {
  case 0:
    create(tensor.size);
    break;
  case 1:
  case 2:
    slice();
    break;
  case 3: {
    std::string element =
        value("tensor.extract ", tensor.name, "[", pickIndex(), "] : ", type);
    scope.scalars.push_back(mix(element, integer(1)));
    update(pickTensor());
    break;
  }
  case 4: {
    Tensor other = pickTensor(tensor.size);
    add(value("arith.select ", pickCondition(), ", ", tensor.name, ", ",
              other.name, " : ", type),
        tensor.size);
    break;
  }
  default:
    update(tensor);
  }
  if (scope.mayPrint && random.oneIn(6))
    print(pickTensor());
}

void TensorWriter::steps(int64_t count) {
  for (; count != 0; --count)
    step();
}

Sample TensorWriter::run() {
  create(4);
  steps(random.between(2, 4));
  for (const Tensor &tensor : scope.tensors)
    if (&tensor == &scope.tensors.back() || random.oneIn(2))
      print(tensor);
  line("return");
  sample.definitions += finishFunction(cat("@f(", kParameters, ")"));

  line("%true = arith.constant true");
  line("%false = arith.constant false");
  for (int64_t turn = 0; turn < 4; ++turn)
    line("func.call @f(", constant((turn + 2) % 3), ", ",
         constant(random.between(0, 1)), turn % 2 ? ", %true" : ", %false",
         turn / 2 ? ", %true" : ", %false", ") : (", kTypes, ") -> ()");
  line("return");
  sample.harness = finishFunction("@main()");
  return sample;
}

std::vector<Target> mlir::stress::getTensorTargets() {
  auto write = [](Random random) { return TensorWriter(random).run(); };
  auto bufferize = [](StringRef options) {
    return cat("one-shot-bufferize{bufferize-function-boundaries "
               "allow-return-allocs-from-loops",
               options, "}");
  };
  std::string plain = bufferize(""),
              identity = bufferize(
                  " function-boundary-type-conversion=identity-layout-map");
  const char *deallocate = "buffer-deallocation-pipeline";

  std::vector<Target> targets = {
      {"one-shot-bufferize",
       {plain, identity, bufferize(" analysis-heuristic=top-down"),
        "canonicalize,cse," + plain, "eliminate-empty-tensors," + plain},
       write},
      {deallocate, {deallocate}, write, plain, "", /*freesAll=*/true}};
  for (const char *pass : {"buffer-hoisting", "buffer-loop-hoisting",
                           "promote-buffers-to-stack"}) {
    Target &target = targets.emplace_back(getFunctionTarget(pass, {}, write));
    target.before = identity;
    target.after = deallocate;
    target.freesAll = true;
  }
  return targets;
}
