//===- Arrays.cpp - Memrefs, tensors and vectors --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::stress;
using namespace mlir::stress::ir;

/// No program needs a larger buffer.
static constexpr int64_t kMaxCells = 1'000'000;

Array Machine::allocate(Buffer::Kind kind, ArrayRef<int64_t> sizes) {
  Numbers validSizes(sizes);
  int64_t room = kMaxCells;
  for (int64_t &size : validSizes) {
    if (size < 0 || size > room) {
      fail(cat("allocates a dimension of size ", size));
      size = 0;
    }
    room /= std::max<int64_t>(size, 1);
  }
  int64_t address = (buffers.size() + 1) << 32;
  buffers.push_back({kind,
                     std::vector<int64_t>(product(validSizes), kUndefined),
                     address, /*isLive=*/true});
  return {&buffers.back(), 0, validSizes, rowMajorStrides(validSizes)};
}

Array Machine::fill(Buffer::Kind kind, ArrayRef<int64_t> sizes,
                    ArrayRef<int64_t> elements) {
  Array array = allocate(kind, sizes);
  std::vector<int64_t> &cells = array.buffer->cells;
  if (elements.size() == cells.size())
    cells = elements.vec();
  else if (elements.size() == 1)
    cells.assign(cells.size(), elements[0]);
  return array;
}

Array Machine::duplicate(Buffer::Kind kind, const Array &source) {
  Array array = allocate(kind, source.sizes);
  copyElements(source, array);
  return array;
}

void Machine::place(const Op &op, const Array &array) {
  Buffer &buffer = *array.buffer;
  buffer.cellBytes = llvm::divideCeil(op.type.width, 8);
  // It gets no more alignment than it asks for.
  Numbers alignment = op.getNumbers("alignment");
  buffer.address += alignment.empty() ? buffer.cellBytes : alignment[0];
}

int64_t *Machine::locate(const Array &array, ArrayRef<int64_t> indices) {
  uint64_t position = array.offset, numCells = array.buffer->cells.size();
  bool isInside = true;
  for (size_t dim = 0; dim < indices.size(); ++dim) {
    int64_t index = indices[dim];
    isInside &= index >= 0 && index < array.sizes[dim];
    position += static_cast<uint64_t>(index) * array.strides[dim];
  }
  position = array.pointer.position + position * array.pointer.scale;
  if (!array.buffer->isLive)
    fail("accesses a buffer whose life has ended");
  else if (!isInside || position >= numCells ||
           position + array.pointer.scale > numCells)
    fail("is out of bounds");
  else
    return &array.buffer->cells[position];
  return nullptr;
}

int64_t Machine::read(const Array &array, ArrayRef<int64_t> indices) {
  const int64_t *cells = locate(array, indices);
  if (!cells)
    return 0;
  checkAccess(array, cells, /*isWrite=*/false);
  if (array.pointer.scale == 1)
    return *cells;
  uint64_t bits = 0;
  for (int64_t i = array.pointer.scale; i-- > 0;) {
    if (cells[i] == kUndefined)
      return kUndefined;
    bits = bits << 8 | (cells[i] & 0xFF);
  }
  return llvm::SignExtend64(bits, 8 * array.pointer.scale);
}

void Machine::write(const Array &array, ArrayRef<int64_t> indices,
                    int64_t number) {
  if (array.buffer->kind == Buffer::Constant)
    fail("writes to a constant");
  int64_t *cells = locate(array, indices), scale = array.pointer.scale;
  if (cells)
    checkAccess(array, cells, /*isWrite=*/true);
  for (int64_t i = 0; cells && i < scale; ++i)
    cells[i] = scale == 1 || number == kUndefined
                   ? number
                   : llvm::SignExtend64<8>(number >> 8 * i);
}

void Machine::copyElements(const Array &source, const Array &target) {
  if (source.sizes != target.sizes)
    return fail("copies between different shapes");
  for (const Numbers &indices : allIndices(source.sizes))
    write(target, indices, read(source, indices));
}

Array Machine::getDestination(const Op &op, unsigned slot) {
  if (op.results.empty())
    return getArray(slot);
  setArray(op.results[0], duplicate(Buffer::Plain, getArray(slot)));
  return getArray(op.results[0]);
}

Numbers Machine::getIndices(const Op &op, unsigned first) {
  ArrayRef<unsigned> slots = ArrayRef<unsigned>(op.operands).drop_front(first);
  return op.maps.empty() ? getNumbers(slots) : evaluate(op.maps[0], slots);
}

//===----------------------------------------------------------------------===//
// Allocations and accesses
//===----------------------------------------------------------------------===//

void Machine::alloc(const Op &op) {
  if (op.type.tie || op.type.offset == kDynamic ||
      llvm::any_of(op.type.strides, [](int64_t stride) { return stride < 0; }))
    return failAsUnsupported();
  Numbers sizes = op.type.shape;
  size_t next = 0;
  for (int64_t &size : sizes)
    if (size == kDynamic)
      size = getNumber(op.operands[next++]);
  Buffer::Kind kind = op.name == "memref.alloc" ? Buffer::Heap : Buffer::Stack;
  int64_t length = op.type.offset + 1;
  for (auto [size, stride] : llvm::zip(sizes, op.type.strides))
    length += (size - 1) * stride;
  Array array = allocate(
      op.type.isTensor ? Buffer::Plain : kind,
      op.type.isStrided && product(sizes) != 0 ? Numbers{length} : sizes);
  if (op.type.isStrided)
    array = {array.buffer, op.type.offset, sizes, op.type.strides};
  place(op, array);
  setArray(op.results[0], array);
}

void Machine::dealloc(const Op &op) {
  Buffer &buffer = *getArray(op.operands[0]).buffer;
  checkFree(getArray(op.operands[0]));
  if (buffer.kind != Buffer::Heap)
    fail("frees a buffer that is not on the heap");
  if (!std::exchange(buffer.isLive, false))
    fail("frees a buffer twice");
}

void Machine::clone(const Op &op) {
  setArray(op.results[0], duplicate(Buffer::Heap, getArray(op.operands[0])));
  place(op, getArray(op.results[0]));
}

void Machine::getGlobal(const Op &op) {
  StringRef name = op.getName("name");
  if (!globals.contains(name)) {
    const Op &global = module.symbols.at(name);
    bool isConstant = global.properties.starts_with("constant") ||
                      global.properties.contains(" constant,");
    globals.try_emplace(
        name, fill(isConstant ? Buffer::Constant : Buffer::Global,
                   global.type.shape, global.getNumbers("initial_value")));
    place(global, globals.at(name));
  }
  setArray(op.results[0], globals.at(name));
}

// An element that is a memref is stored as its position in `arrays`.
void Machine::load(const Op &op) {
  int64_t number = read(getArray(op.operands[0]), getIndices(op, 1));
  if (op.type.isShaped)
    values[op.results[0]] = {0, &arrays[getDefined(number)]};
  else
    setNumber(op.results[0], number);
}

void Machine::store(const Op &op) {
  Value value = values[op.operands[0]];
  if (value.array) {
    value.number = arrays.size();
    arrays.push_back(*value.array);
  }
  write(getDestination(op, op.operands[1]), getIndices(op, 2), value.number);
}

void Machine::copy(const Op &op) {
  copyElements(getArray(op.operands[0]), getDestination(op, op.operands[1]));
}

void Machine::fromElements(const Op &op) {
  Numbers elements;
  for (Value value : get(op.operands))
    elements.push_back(value.number);
  setArray(op.results[0], fill(Buffer::Plain, op.type.shape, elements));
}

void Machine::elementwise(const Op &op) {
  Values operands = get(op.operands);
  Array target = getDestination(op, op.operands.back());
  for (const Numbers &indices : allIndices(target.sizes)) {
    Values elements = operands;
    for (Value &element : elements)
      if (element.array)
        element = Value{read(*element.array, indices)};
    for (Value element : runRegion(op.regions[0], elements))
      write(target, indices, element.number);
  }
}

void Machine::generic(const Op &op) {
  Values operands = get(op.operands);
  Array target = getDestination(op, op.operands.back());
  Numbers ranges(op.maps[0].numDims, 0);
  for (auto [map, operand] : llvm::zip(op.maps, operands))
    for (size_t dim = 0; dim < map.results.size(); ++dim)
      if (map.results[dim].size() == 1 && map.results[dim][0].kind == '$')
        ranges[map.results[dim][0].number] = operand.array->sizes[dim];
  for (const Numbers &point : allIndices(ranges)) {
    Values elements = operands;
    elements.back().array = &target;
    for (auto [map, element] : llvm::zip(op.maps, elements))
      if (element.array)
        element = Value{read(*element.array, map.evaluate(point))};
    for (Value element : runRegion(op.regions[0], elements))
      write(target, op.maps.back().evaluate(point), element.number);
  }
}

//===----------------------------------------------------------------------===//
// Views and metadata
//===----------------------------------------------------------------------===//

void Machine::dim(const Op &op) {
  const Numbers &sizes = getArray(op.operands[0]).sizes;
  uint64_t index = getNumber(op.operands[1]);
  if (index >= sizes.size())
    return fail("is out of bounds");
  setNumber(op.results[0], sizes[index]);
}

void Machine::cast(const Op &op) {
  const Array &array = getArray(op.operands[0]);
  auto agrees = [](int64_t stated, int64_t actual) {
    return stated == kDynamic || stated == actual;
  };
  Numbers strides =
      op.type.isStrided ? op.type.strides : rowMajorStrides(array.sizes);
  int64_t offset = op.type.offset;
  if (op.type.tie) {
    // A free symbol is taken to be the offset.
    auto getPosition = [&](size_t unitDim) {
      Numbers operands(array.sizes.size(), 0);
      if (unitDim < operands.size())
        operands[unitDim] = 1;
      llvm::append_range(operands, array.sizes);
      operands.append(op.type.tie->numSymbols, array.offset);
      return op.type.tie->evaluate(operands)[0];
    };
    offset = getPosition(strides.size());
    for (size_t dim = 0; dim < strides.size(); ++dim)
      strides[dim] = getPosition(dim) - offset;
  }
  bool isValid = llvm::equal(op.type.shape, array.sizes, agrees) &&
                 (op.type.isTensor || agrees(offset, array.offset));
  bool hasStrides = !op.type.isTensor && product(array.sizes) != 0;
  for (auto [size, stated, actual] :
       llvm::zip(array.sizes, strides, array.strides))
    isValid &= !hasStrides || size < 2 || agrees(stated, actual);
  if (!isValid)
    fail("states a size, stride or offset that its source does not have");
  forward(op);
}

Array Machine::getSlice(const Op &op, const Array &source, unsigned segment,
                        ArrayRef<int64_t> shape) {
  Numbers offsets = getMixed(op, "static_offsets", op.getSegment(segment)),
          sizes = getMixed(op, "static_sizes", op.getSegment(segment + 1)),
          strides = getMixed(op, "static_strides", op.getSegment(segment + 2));
  Array slice{source.buffer, source.offset, {}, {}, source.pointer};
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    slice.offset += offsets[dim] * source.strides[dim];
    if (sizes[dim] == 1 && sizes.size() - dim > shape.size())
      continue;
    slice.sizes.push_back(sizes[dim]);
    slice.strides.push_back(strides[dim] * source.strides[dim]);
    shape = shape.drop_front(shape.empty() ? 0 : 1);
  }
  return slice;
}

void Machine::subview(const Op &op) {
  Array slice = getSlice(op, getArray(op.operands[0]), 1, op.type.shape);
  setArray(op.results[0],
           op.type.isTensor ? duplicate(Buffer::Plain, slice) : slice);
}

void Machine::insertSlice(const Op &op) {
  const Array &source = getArray(op.operands[0]);
  copyElements(source, getSlice(op, getDestination(op, op.operands[1]), 2,
                                source.sizes));
}

void Machine::reinterpretCast(const Op &op) {
  const Array &source = getArray(op.operands[0]);
  setArray(op.results[0],
           {source.buffer, getMixed(op, "static_offsets", op.getSegment(1))[0],
            getMixed(op, "static_sizes", op.getSegment(2)),
            getMixed(op, "static_strides", op.getSegment(3)), source.pointer});
}

void Machine::view(const Op &op) {
  const Array &source = getArray(op.operands[0]);
  if (source.buffer->cellBytes != 1)
    return failAsUnsupported();
  Numbers sizes = op.type.shape;
  size_t next = 2;
  for (int64_t &size : sizes)
    if (size == kDynamic)
      size = getNumber(op.operands[next++]);
  int64_t shift = getNumber(op.operands[1]);
  Pointer pointer = source.pointer;
  pointer.position += shift;
  pointer.scale = llvm::divideCeil(op.type.width, 8);
  if (shift < 0 || shift + product(sizes) * pointer.scale > source.sizes[0])
    fail("is out of bounds");
  if ((source.buffer->address + pointer.position) % pointer.scale != 0)
    fail("is not aligned for its elements");
  setArray(op.results[0],
           {source.buffer, 0, sizes, rowMajorStrides(sizes), pointer});
}

void Machine::transpose(const Op &op) {
  const Array &source = getArray(op.operands[0]);
  setArray(op.results[0],
           {source.buffer, source.offset, op.maps[0].evaluate(source.sizes),
            op.maps[0].evaluate(source.strides), source.pointer});
}

void Machine::reshape(const Op &op) {
  const Array &source = getArray(op.operands[0]);
  if (source.strides != rowMajorStrides(source.sizes) ||
      llvm::is_contained(op.type.shape, kDynamic))
    return failAsUnsupported();
  setArray(op.results[0], {source.buffer, source.offset, op.type.shape,
                           rowMajorStrides(op.type.shape), source.pointer});
}

void Machine::extractMetadata(const Op &op) {
  const Array &source = getArray(op.operands[0]);
  setArray(op.results[0], {source.buffer, 0, {}, {}, source.pointer});
  setNumber(op.results[1], source.offset);
  for (size_t dim = 0, rank = source.sizes.size(); dim < rank; ++dim) {
    setNumber(op.results[2 + dim], source.sizes[dim]);
    setNumber(op.results[2 + rank + dim], source.strides[dim]);
  }
}

void Machine::extractPointer(const Op &op) {
  const Array &array = getArray(op.operands[0]);
  setNumber(op.results[0], op.name.contains("aligned") ? array.getAddress()
                                                       : array.buffer->address);
}

//===----------------------------------------------------------------------===//
// Vectors
//===----------------------------------------------------------------------===//

void Machine::broadcast(const Op &op) {
  const Array *source = values[op.operands[0]].array;
  if (!source)
    return fromElements(op);
  Array stretched{source->buffer, source->offset, op.type.shape,
                  Numbers(op.type.shape.size() - source->sizes.size(), 0)};
  for (auto [size, stride] : llvm::zip(source->sizes, source->strides))
    stretched.strides.push_back(size == 1 ? 0 : stride);
  setArray(op.results[0], duplicate(Buffer::Plain, stretched));
}

void Machine::step(const Op &op) {
  Numbers lanes;
  for (int64_t lane = 0; lane < op.type.shape[0]; ++lane)
    lanes.push_back(lane);
  setArray(op.results[0], fill(Buffer::Plain, op.type.shape, lanes));
}

void Machine::createMask(const Op &op) {
  Numbers bounds = op.operands.empty() ? op.getNumbers("mask_dim_sizes")
                                       : getNumbers(op.operands);
  Numbers lanes;
  for (const Numbers &indices : allIndices(op.type.shape))
    lanes.push_back(llvm::equal(indices, bounds, std::less<>()) ? -1 : 0);
  setArray(op.results[0], fill(Buffer::Plain, op.type.shape, lanes));
}

void Machine::reduce(const Op &op) {
  std::string name =
      op.getAttribute("kind").split('<').second.split('>').first.str();
  if (name.back() != 'i')
    name += 'i';
  const Array &source = getArray(op.operands[0]);
  int64_t total = read(source, Numbers{0});
  for (int64_t lane = 1; lane < source.sizes[0]; ++lane)
    total = combine(name, total, read(source, Numbers{lane}), op.type.width);
  if (op.operands.size() > 1)
    total = combine(name, total, values[op.operands[1]].number, op.type.width);
  setNumber(op.results[0], total);
}

void Machine::forEachLane(
    const Op &op, const Array &base, ArrayRef<unsigned> start,
    ArrayRef<int64_t> shape,
    llvm::function_ref<void(const Numbers &, const Numbers &)> visit) {
  // For each dimension of the vector, one more than the dimension of `base`
  // that it runs along, or 0 if it is broadcast.
  Numbers ordinals;
  for (size_t dim = 1; dim <= base.sizes.size(); ++dim)
    ordinals.push_back(dim);
  Numbers along = op.maps[0].evaluate(ordinals);
  Numbers first = getNumbers(start), inBounds = op.getNumbers("in_bounds");

  for (const Numbers &lane : allIndices(shape)) {
    // The dimensions of the mask are in the order of those of `base`.
    Numbers indices = first, maskIndices;
    bool isActive = true;
    for (size_t dim = 0; dim < indices.size(); ++dim) {
      size_t position = llvm::find(along, ordinals[dim]) - along.begin();
      if (position == along.size())
        continue;
      indices[dim] += lane[position];
      maskIndices.push_back(lane[position]);
      isActive &= inBounds[position] || indices[dim] < base.sizes[dim];
    }
    for (unsigned mask : op.getSegment(3))
      isActive &= getDefined(read(getArray(mask), maskIndices)) != 0;
    if (isActive)
      visit(lane, indices);
  }
}

void Machine::transferRead(const Op &op) {
  const Array &base = getArray(op.operands[0]);
  Array lanes =
      fill(Buffer::Plain, op.type.shape, values[op.getSegment(2)[0]].number);
  forEachLane(op, base, op.getSegment(1), lanes.sizes,
              [&](const Numbers &lane, const Numbers &indices) {
                write(lanes, lane, read(base, indices));
              });
  setArray(op.results[0], lanes);
}

void Machine::transferWrite(const Op &op) {
  const Array &lanes = getArray(op.operands[0]);
  Array base = getDestination(op, op.operands[1]);
  forEachLane(op, base, op.getSegment(2), lanes.sizes,
              [&](const Numbers &lane, const Numbers &indices) {
                write(base, indices, read(lanes, lane));
              });
}

void Machine::gatherOrScatter(const Op &op) {
  // The indices of the base come before these three vectors.
  ArrayRef<unsigned> operands = op.operands, vectors = operands.take_back(3);
  const Array &base = getArray(operands[0]), &offsets = getArray(vectors[0]),
              &mask = getArray(vectors[1]);
  Array lanes = getDestination(op, vectors[2]);
  Numbers first = getNumbers(operands.drop_front().drop_back(3));
  for (const Numbers &lane : allIndices(lanes.sizes)) {
    if (!getDefined(read(mask, lane)))
      continue;
    Numbers indices = first;
    indices.back() += getDefined(read(offsets, lane));
    if (op.name == "vector.gather")
      write(lanes, lane, read(base, indices));
    else
      write(base, indices, read(lanes, lane));
  }
}

void Machine::print(const Op &op) {
  if (op.operands.empty())
    return failAsUnsupported();
  auto append = [&](int64_t number) {
    result.output +=
        number == kUndefined ? "undefined" : std::to_string(number);
  };
  if (!result.output.empty())
    result.output += ' ';
  Value value = values[op.operands[0]];
  if (!value.array)
    return append(value.number);
  if (value.array->sizes.size() != 1)
    return failAsUnsupported();
  const char *separator = "( ";
  for (int64_t number : value.array->buffer->cells) {
    result.output += std::exchange(separator, ", ");
    append(number);
  }
  result.output += " )";
}

void Machine::addArrayHandlers(llvm::StringMap<Handler> &handlers) {
  static const std::pair<StringRef, Handler> all[] = {
      {"affine.load", &Machine::load},
      {"affine.store", &Machine::store},
      {"bufferization.clone", &Machine::clone},
      {"bufferization.materialize_in_destination", &Machine::copy},
      {"linalg.add", &Machine::elementwise},
      {"linalg.copy", &Machine::elementwise},
      {"linalg.fill", &Machine::elementwise},
      {"linalg.generic", &Machine::generic},
      {"memref.alloc", &Machine::alloc},
      {"memref.alloca", &Machine::alloc},
      {"memref.assume_alignment", &Machine::assumeAlignment},
      {"memref.cast", &Machine::cast},
      {"memref.collapse_shape", &Machine::reshape},
      {"memref.copy", &Machine::copy},
      {"memref.dealloc", &Machine::dealloc},
      {"memref.dim", &Machine::dim},
      {"memref.distinct_objects", &Machine::distinctObjects},
      {"memref.expand_shape", &Machine::reshape},
      {"memref.extract_aligned_pointer_as_index", &Machine::extractPointer},
      {"memref.extract_allocated_pointer_as_index", &Machine::extractPointer},
      {"memref.extract_strided_metadata", &Machine::extractMetadata},
      {"memref.get_global", &Machine::getGlobal},
      {"memref.load", &Machine::load},
      {"memref.memory_space_cast", &Machine::forward},
      {"memref.reinterpret_cast", &Machine::reinterpretCast},
      {"memref.store", &Machine::store},
      {"memref.subview", &Machine::subview},
      {"memref.transpose", &Machine::transpose},
      {"memref.view", &Machine::view},
      {"tensor.cast", &Machine::cast},
      {"tensor.dim", &Machine::dim},
      {"tensor.empty", &Machine::alloc},
      {"tensor.extract", &Machine::load},
      {"tensor.extract_slice", &Machine::subview},
      {"tensor.from_elements", &Machine::fromElements},
      {"tensor.insert", &Machine::store},
      {"tensor.insert_slice", &Machine::insertSlice},
      {"tensor.parallel_insert_slice", &Machine::insertSlice},
      {"vector.broadcast", &Machine::broadcast},
      {"vector.constant_mask", &Machine::createMask},
      {"vector.create_mask", &Machine::createMask},
      {"vector.gather", &Machine::gatherOrScatter},
      {"vector.print", &Machine::print},
      {"vector.reduction", &Machine::reduce},
      {"vector.scatter", &Machine::gatherOrScatter},
      {"vector.shape_cast", &Machine::reshape},
      {"vector.step", &Machine::step},
      {"vector.transfer_read", &Machine::transferRead},
      {"vector.transfer_write", &Machine::transferWrite}};
  for (const auto &[name, handler] : all)
    handlers[name] = handler;
}
