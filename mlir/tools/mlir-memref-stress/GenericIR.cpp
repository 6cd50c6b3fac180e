//===- GenericIR.cpp - Reads the generic form of MLIR ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GenericIR.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::stress;
using namespace mlir::stress::ir;

/// Returns what lies between the first `open` and the next `close`.
static StringRef between(StringRef text, StringRef open, char close) {
  return text.split(open).second.split(close).first;
}

/// Returns the integers in `text`, where `true` is 1 and `?` is `kDynamic`.
static Numbers scanNumbers(StringRef text) {
  Numbers numbers;
  while (!text.empty()) {
    int64_t number;
    if (llvm::isDigit(text[0]) || text[0] == '-') {
      if (text.consumeInteger(10, number))
        break;
      numbers.push_back(number);
      continue;
    }
    if (text[0] == '?')
      numbers.push_back(kDynamic);
    else if (text.starts_with("true"))
      numbers.push_back(1);
    else if (text.starts_with("false"))
      numbers.push_back(0);
    text = text.drop_front();
  }
  return numbers;
}

//===----------------------------------------------------------------------===//
// Affine maps
//===----------------------------------------------------------------------===//

static int64_t applyOperator(char kind, int64_t lhs, int64_t rhs) {
  if (lhs == kUndefined || rhs == kUndefined)
    return kUndefined;
  if (kind == '+')
    return static_cast<uint64_t>(lhs) + rhs;
  if (kind == '-')
    return static_cast<uint64_t>(lhs) - rhs;
  if (kind == '*')
    return static_cast<uint64_t>(lhs) * rhs;
  if (rhs < 1)
    return kUndefined;
  if (kind == 'f')
    return llvm::divideFloorSigned(lhs, rhs);
  return kind == 'c' ? llvm::divideCeilSigned(lhs, rhs) : llvm::mod(lhs, rhs);
}

Numbers Map::evaluate(ArrayRef<int64_t> operands) const {
  // Each expression leaves its result on the stack.
  Numbers stack;
  for (const std::vector<Step> &steps : results) {
    for (const Step &step : steps) {
      if (step.kind == '#' || step.kind == '$') {
        stack.push_back(step.kind == '#' ? step.number : operands[step.number]);
        continue;
      }
      int64_t rhs = stack.pop_back_val();
      stack.back() = applyOperator(step.kind, stack.back(), rhs);
    }
  }
  return stack;
}

static void readSum(StringRef &text, Map &map);

static void readFactor(StringRef &text, Map &map) {
  if (text.consume_front("(")) {
    readSum(text, map);
    text.consume_front(")");
    return;
  }
  if (text.consume_front("-")) {
    map.results.back().push_back({'#', 0});
    readFactor(text, map);
    map.results.back().push_back({'-', 0});
    return;
  }
  bool isDim = text.consume_front("d"), isSymbol = text.consume_front("s");
  int64_t number = 0;
  text.consumeInteger(10, number);
  map.results.back().push_back(
      {isDim || isSymbol ? '$' : '#', number + (isSymbol ? map.numDims : 0)});
}

static void readProduct(StringRef &text, Map &map) {
  readFactor(text, map);
  while (text.starts_with(" * ") || text.starts_with(" floordiv ") ||
         text.starts_with(" ceildiv ") || text.starts_with(" mod ")) {
    char kind = text[1];
    text = text.drop_front().split(' ').second;
    readFactor(text, map);
    map.results.back().push_back({kind, 0});
  }
}

static void readSum(StringRef &text, Map &map) {
  readProduct(text, map);
  while (text.starts_with(" + ") || text.starts_with(" - ")) {
    char kind = text[1];
    text = text.drop_front(3);
    readProduct(text, map);
    map.results.back().push_back({kind, 0});
  }
}

/// Reads a map or a set, from its list of dimensions on.
static Map readMap(StringRef text) {
  Map map;
  map.numDims = between(text, "(", ')').count('d');
  text = text.split(')').second;
  map.numSymbols = text.split('(').first.count('s');
  text = text.split('(').second;
  if (text.starts_with(")"))
    return map;
  do {
    map.results.emplace_back();
    readSum(text, map);
    map.isEquality.push_back(text.consume_front(" == 0"));
    text.consume_front(" >= 0");
  } while (text.consume_front(", "));
  return map;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

/// Reads the type at the start of `text`.
static ValueType readType(StringRef text) {
  ValueType type;
  type.isTensor = text.consume_front("tensor<");
  type.isShaped = type.isTensor || text.consume_front("memref<") ||
                  text.consume_front("vector<");
  if (type.isShaped) {
    size_t element = text.find_first_of("im");
    type.shape = scanNumbers(text.substr(0, element));
    text = text.substr(element);
  }
  if (!text.consume_front("index") && text.consume_front("i"))
    text.consumeInteger(10, type.width);
  if (type.isShaped && text.consume_front(", tied<"))
    type.tie = readMap(text);
  type.isStrided = type.isShaped && text.consume_front(", strided<");
  if (type.isStrided) {
    auto [strides, offset] = text.split('>').first.split(']');
    type.strides = scanNumbers(strides);
    type.offset = offset.empty() ? 0 : scanNumbers(offset).front();
  }
  return type;
}

StringRef Op::getAttribute(StringRef key) const {
  for (size_t at = properties.find(key); at != StringRef::npos;
       at = properties.find(key, at + 1)) {
    StringRef rest = properties.substr(at + key.size());
    if ((at == 0 || properties[at - 1] == ' ') && rest.consume_front(" = "))
      return rest;
  }
  return "";
}

Numbers Op::getNumbers(StringRef key) const {
  StringRef text = getAttribute(key);
  if (text.consume_front("array<"))
    return scanNumbers(text.split('>').first.split(':').second);
  if (text.consume_front("dense<"))
    return scanNumbers(text.split('>').first);
  return scanNumbers(text.split(text.starts_with("[") ? ']' : ' ').first);
}

StringRef Op::getName(StringRef key) const {
  StringRef text = getAttribute(key).ltrim("@\"");
  return text.substr(0, text.find_first_of("\",}"));
}

ArrayRef<unsigned> Op::getSegment(unsigned index) const {
  size_t start = 0;
  for (unsigned i = 0; i < index; ++i)
    start += segments[i];
  return ArrayRef<unsigned>(operands).slice(start, segments[index]);
}

namespace {
class Reader {
public:
  Reader(StringRef text, unsigned &numSlots) : text(text), numSlots(numSlots) {}

  /// Reads blocks up to the line that closes their region, and returns that.
  StringRef readRegion(Region &region);

private:
  Op readOp(StringRef line);
  unsigned getSlot(StringRef name);
  /// Returns the values that `list` names.
  Slots getSlots(StringRef list);

  StringRef text;
  unsigned &numSlots;
  llvm::StringMap<unsigned> slots;
};
} // namespace

unsigned Reader::getSlot(StringRef name) {
  auto [entry, isNew] = slots.try_emplace(name, numSlots);
  numSlots += isNew;
  return entry->second;
}

Slots Reader::getSlots(StringRef list) {
  Slots result;
  while (!(list = list.split('%').second).empty()) {
    StringRef name = list.substr(0, list.find_first_of(":, "));
    StringRef rest = list.drop_front(name.size());
    unsigned count;
    if (!rest.consume_front(":") || rest.consumeInteger(10, count)) {
      result.push_back(getSlot(name));
      continue;
    }
    for (unsigned i = 0; i < count; ++i)
      result.push_back(getSlot(cat(name, "#", i)));
  }
  return result;
}

Op Reader::readOp(StringRef line) {
  Op op;
  auto [results, rest] = line.split('"');
  std::tie(op.name, rest) = rest.split('"');
  if (op.name == "func.func")
    slots.clear();
  op.results = getSlots(results);
  op.operands = getSlots(rest.split(')').first);
  rest = rest.split(')').second;
  if (rest.starts_with("["))
    op.successors = scanNumbers(rest.split(']').first);
  op.properties = rest.split(" <{").second.split("}>").first;
  op.segments = op.getNumbers("operandSegmentSizes");
  for (StringRef maps = op.properties;
       !(maps = maps.split("affine_").second).empty();)
    op.maps.push_back(readMap(maps));

  while (rest.ends_with("{"))
    rest = readRegion(op.regions.emplace_back());
  op.type = readType(op.name == "memref.global"
                         ? op.getAttribute("type")
                         : rest.rsplit(") -> ").second.ltrim('('));
  return op;
}

StringRef Reader::readRegion(Region &region) {
  while (!text.empty()) {
    StringRef line;
    std::tie(line, text) = text.split('\n');
    line = line.ltrim(' ');
    if (line.starts_with("}"))
      return line;
    if (line.starts_with("^")) {
      region.emplace_back().arguments = getSlots(line);
    } else if (line.starts_with("%") || line.starts_with("\"")) {
      if (region.empty())
        region.emplace_back();
      region.back().ops.push_back(readOp(line));
    }
  }
  return "";
}

void Module::read(StringRef text) {
  std::vector<Region> worklist(1);
  Reader(text, numSlots).readRegion(worklist.front());
  while (!worklist.empty()) {
    Region region = std::move(worklist.back());
    worklist.pop_back();
    for (Block &block : region) {
      for (Op &op : block.ops) {
        StringRef name = op.getName("sym_name");
        if (op.name == "builtin.module")
          worklist.push_back(std::move(op.regions.front()));
        else
          symbols.try_emplace(name, std::move(op));
      }
    }
  }
}

std::string mlir::stress::ir::getOutline(StringRef text) {
  std::string outline;
  for (StringRef line : llvm::split(text, '\n')) {
    StringRef name = between(line, "\"", '"');
    if (name.empty() || name == "arith.constant")
      continue;
    outline.append(line.find_first_not_of(' '), ' ');
    outline += name;
  }
  return outline;
}
