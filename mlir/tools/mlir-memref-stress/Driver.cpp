//===- Driver.cpp - Runs programs through an mlir-opt ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver.h"
#include "Model.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace mlir;
using namespace mlir::stress;
using llvm::Expected;

/// What the C++ of a program calls.
static constexpr llvm::StringLiteral kCppPrologue = R"(#include <cstdint>
#include <cstdio>
extern "C" void printI64(int64_t n) { std::printf("%lld", (long long)n); }
extern "C" void printNewline() { std::printf("\n"); }
)";

static constexpr unsigned kSecondsToWait = 120;

/// Returns the flags for `passes` and for what must come with them.
static Pipeline getFlags(const Recipe &recipe, const Pipeline &passes) {
  Pipeline flags;
  if (recipe.isManaged())
    flags = {"-buffer-deallocation-pipeline",
             "-convert-bufferization-to-memref"};
  for (const std::string &pass : passes)
    flags.push_back("-" + pass);
  return flags;
}

void stress::appendLowering(const Recipe &recipe, Pipeline &flags) {
  if (recipe.route == Route::C) {
    const char *storages[] = {"none", "heap", "global", "argument"};
    flags.push_back(
        cat("-memref-to-c-pipeline=storage=", storages[recipe.seed / 10 % 4]));
    return;
  }
  if (recipe.route != Route::LLVM)
    flags.insert(flags.end(),
                 {"-ptr-calling-convention", "-convert-memref-to-ptr"});
  if (recipe.route == Route::PtrToCpp) {
    flags.emplace_back("-lower-affine");
    if (!recipe.isStructured())
      flags.emplace_back("-convert-scf-to-cf");
    flags.emplace_back("-convert-ptr-to-emitc");
    return;
  }
  llvm::append_range(
      flags,
      ArrayRef<const char *>({"-expand-realloc", "-convert-vector-to-scf",
                              "-expand-strided-metadata", "-lower-affine",
                              "-convert-scf-to-cf", "-convert-vector-to-llvm",
                              "-finalize-memref-to-llvm",
                              "-convert-arith-to-llvm", "-convert-func-to-llvm",
                              "-convert-cf-to-llvm", "-convert-ub-to-llvm"}));
  if (recipe.useNewOps)
    flags.emplace_back("-convert-ptr-to-llvm");
  flags.emplace_back("-reconcile-unrealized-casts");
}

namespace {
/// A file that is removed at the end of its scope.
struct ScratchFile {
  llvm::Error create(StringRef text = "") {
    if (std::error_code error =
            llvm::sys::fs::createTemporaryFile("memref-stress", "txt", path))
      return llvm::createFileError("a temporary file", error);
    remover.setFile(path);
    std::error_code error;
    llvm::raw_fd_ostream(path, error) << text;
    return llvm::errorCodeToError(error);
  }

  Expected<std::string> read() const {
    auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/true);
    if (!buffer)
      return llvm::createFileError(path, buffer.getError());
    return (*buffer)->getBuffer().str();
  }

  llvm::SmallString<128> path;
  llvm::FileRemover remover;
};
} // namespace

Expected<Process> stress::runProcess(const Pipeline &command, StringRef text) {
  ScratchFile input, output, errors;
  if (llvm::Error error =
          llvm::joinErrors(input.create(text),
                           llvm::joinErrors(output.create(), errors.create())))
    return error;

  Process process;
  bool couldNotRun = false;
  process.status = llvm::sys::ExecuteAndWait(
      command.front(), llvm::to_vector_of<StringRef>(command), std::nullopt,
      {input.path.str(), output.path.str(), errors.path.str()}, kSecondsToWait,
      /*MemoryLimit=*/0, &process.message, &couldNotRun);
  if (couldNotRun)
    return llvm::createStringError("cannot run " + command.front() + ": " +
                                   process.message);
  if (llvm::Error error = output.read().moveInto(process.output))
    return error;
  if (llvm::Error error = errors.read().moveInto(process.errors))
    return error;
  return process;
}

Expected<std::optional<Failure>>
stress::filter(StringRef stage, const Pipeline &command, std::string &text) {
  Process process;
  if (llvm::Error error = runProcess(command, text).moveInto(process))
    return error;
  if (process.status < 0)
    return Failure{Failure::Crash, cat(stage, ": ", process.message)};

  text = std::move(process.status == 0 ? process.output : process.errors);
  if (process.status == 0)
    return std::nullopt;
  // Leave out the location, which changes as the program shrinks.
  size_t start = text.find("error: ");
  StringRef reason =
      StringRef(text).substr(start == std::string::npos ? 0 : start);
  return Failure{Failure::Error, cat(stage, ": ", reason.split('\n').first)};
}

Expected<std::optional<Failure>>
Tools::execute(const Recipe &recipe, Pipeline flags, std::string &text) const {
  flags.insert(flags.begin(), {lowerer, "-mlir-disable-threading"});
  appendLowering(recipe, flags);
  std::vector<std::pair<StringRef, Pipeline>> stages = {{"lowering", flags}};
  bool isCpp = recipe.route == Route::PtrToCpp;
  ScratchFile executable;
  if (needsCompiler(recipe.route)) {
    if (llvm::Error error = executable.create())
      return error;
    Pipeline translate = {translator, "-mlir-to-cpp"};
    std::string path(executable.path);
    stages.insert(stages.end(), {{"translation", translate},
                                 {"compilation",
                                  {compiler, isCpp ? "-std=c++17" : "-std=c11",
                                   cat("-O", optLevel), "-Wall", "-Wextra",
                                   "-Werror", "-fsanitize=undefined",
                                   "-fsanitize-undefined-trap-on-error", "-x",
                                   isCpp ? "c++" : "c", "-", "-o", path}},
                                 {"execution", {path}}});
  } else {
    stages.emplace_back(
        "execution", Pipeline{runner, "-entry-point-result=void",
                              cat("-O", optLevel), "-shared-libs=" + runtime});
  }

  for (const auto &[stage, command] : stages) {
    if (stage == "compilation" && isCpp)
      text.insert(0, kCppPrologue);
    Expected<std::optional<Failure>> failure = filter(stage, command, text);
    if (!failure || *failure)
      return failure;
  }
  return std::nullopt;
}

Expected<std::optional<Failure>> Tools::test(ArrayRef<Recipe> recipes,
                                             const Pipeline &passes) const {
  std::vector<Program> programs;
  std::vector<int64_t> expected;
  for (const Recipe &recipe : recipes) {
    programs.push_back(generate(recipe));
    llvm::append_range(expected, programs.back().output);
  }

  Pipeline compile = {opt, "-mlir-disable-threading"};
  llvm::append_range(compile, getFlags(recipes.front(), passes));
  std::string text = link(programs);
  Expected<std::optional<Failure>> failure = filter("mlir-opt", compile, text);
  if (failure && !*failure)
    failure = execute(recipes.front(), {}, text);
  if (!failure || *failure)
    return failure;

  SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  if (list(words) == list(expected))
    return std::nullopt;
  return Failure{Failure::WrongValue,
                 cat("printed ", list(words), " instead of ", list(expected))};
}

llvm::Error Tools::shrink(Recipe &recipe, Pipeline &passes,
                          Failure &failure) const {
  bool changed = true;
  auto attempt = [&](const Recipe &lessSteps,
                     const Pipeline &lessPasses) -> llvm::Error {
    std::optional<Failure> next;
    if (llvm::Error error = test(lessSteps, lessPasses).moveInto(next))
      return error;
    if (next && next->kind == failure.kind) {
      std::tie(recipe, passes, failure) =
          std::tie(lessSteps, lessPasses, *next);
      changed = true;
    }
    return llvm::Error::success();
  };

  while (std::exchange(changed, false)) {
    for (size_t i = passes.size(); i-- > 0;) {
      Pipeline less = passes;
      less.erase(less.begin() + i);
      if (llvm::Error error = attempt(recipe, less))
        return error;
    }
    for (size_t step = recipe.steps.size(); step-- > 0;) {
      if (!recipe.steps[step])
        continue;
      Recipe less = recipe;
      less.steps.reset(step);
      if (llvm::Error error = attempt(less, passes))
        return error;
    }
  }
  return llvm::Error::success();
}

std::string stress::describe(const Recipe &recipe, const Pipeline &passes) {
  Program program = generate(recipe);
  Pipeline lowering;
  appendLowering(recipe, lowering);
  std::string output;
  for (int64_t number : program.output)
    output += cat(" ", number);
  return cat("// PASSES: ", llvm::join(getFlags(recipe, passes), " "),
             "\n// EXPECT:", output,
             "\n// LOWERING: ", llvm::join(lowering, " "), "\n", link(program));
}
