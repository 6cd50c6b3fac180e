//===- Trial.cpp - Runs samples through one pass --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Starting mlir-opt costs more than a sample does, so each sample is a module
// in a common file. `print-ir` shows it around each stage as the pipeline goes,
// so the output also says which sample an error or a crash belongs to.
//
//===----------------------------------------------------------------------===//

#include "Trial.h"
#include "Interpreter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir::stress;
using llvm::Expected;

static constexpr llvm::StringLiteral kDump = "// -----// IR Dump";

namespace {
/// What mlir-opt did with one module.
struct Trace {
  /// The module before the first stage, and after each that succeeded.
  std::vector<std::string> dumps;
  std::optional<Verdict> failure;
};
} // namespace

/// Returns the line of `text` that says what went wrong, without the location.
static std::string getReason(StringRef text) {
  if (text.contains("error: "))
    return text.split("error: ").second.split('\n').first.str();
  for (StringRef start : {"LLVM ERROR", "Assertion", "UNREACHABLE"})
    if (size_t at = text.find(start); at != StringRef::npos)
      return text.substr(at).split('\n').first.str();
  return text.trim().split('\n').first.str();
}

/// Runs `stages` on each of `modules`.
static Expected<std::vector<Trace>> trace(const std::string &opt,
                                          ArrayRef<std::string> modules,
                                          ArrayRef<std::string> stages) {
  std::string pipeline = "print-ir{label=start}";
  for (const std::string &stage : stages)
    pipeline += cat(",", stage, ",print-ir");
  Pipeline command = {
      opt,
      "-mlir-disable-threading",
      "-disable-symbolication",
      "-mlir-print-op-generic",
      "-mlir-print-local-scope",
      "-mlir-print-op-on-diagnostic=false",
      "-mlir-print-elementsattrs-with-hex-if-larger=-1",
      "-emit-bytecode",
      cat("-pass-pipeline=builtin.module(builtin.module(", pipeline, "))")};

  std::vector<Trace> traces;
  while (traces.size() < modules.size()) {
    std::string input = "module {\n";
    for (const std::string &text : modules.drop_front(traces.size()))
      input += "module {\n" + text + "}\n";
    Process process;
    if (llvm::Error error =
            runProcess(command, input + "}\n").moveInto(process))
      return error;

    size_t numOlder = traces.size();
    for (StringRef dump :
         llvm::drop_begin(llvm::split(process.errors, kDump))) {
      if (dump.starts_with(" start"))
        traces.emplace_back();
      auto [text, rest] = dump.split("\n}) : () -> ()\n");
      Trace &last = traces.back();
      last.dumps.push_back(text.split('\n').second.str());
      last.failure.reset();
      if (last.dumps.size() <= stages.size())
        last.failure = Verdict{Verdict::Error, getReason(rest)};
    }
    if (traces.size() == numOlder) {
      // With several modules, it is not known which one is to blame.
      for (const std::string &text : modules.drop_front(numOlder)) {
        if (modules.size() == 1) {
          traces.emplace_back().failure =
              Verdict{Verdict::Invalid, getReason(process.errors)};
          break;
        }
        std::vector<Trace> alone;
        if (llvm::Error error = trace(opt, text, stages).moveInto(alone))
          return error;
        traces.push_back(std::move(alone.front()));
      }
    } else if (process.status < 0) {
      std::optional<Verdict> &failure = traces.back().failure;
      failure = Verdict{Verdict::Crash, cat(process.message, ": ",
                                            failure ? failure->detail : "")};
    }
  }
  return traces;
}

/// Runs `texts`, of which the first to define a symbol counts, in both orders.
/// Returns the first execution that does not print `expected`, if that is set,
/// or else what the other one prints.
static ir::Execution interpret(ArrayRef<StringRef> texts,
                               std::optional<StringRef> expected) {
  ir::Module module;
  for (StringRef text : texts)
    module.read(text);
  ir::Execution forward = ir::execute(module, ir::Order::Forward);
  if (!forward.hasParallelLoop || !forward.error.empty() ||
      (expected && forward.output != *expected))
    return forward;
  ir::Execution backward = ir::execute(module, ir::Order::Backward);
  if (!expected && backward.output != forward.output && backward.error.empty())
    backward.error = "the output depends on the order of a parallel loop";
  return backward;
}

static Verdict compare(StringRef output, StringRef expected) {
  SmallVector<StringRef> words, expectedWords;
  llvm::SplitString(output, words, "(), \n");
  llvm::SplitString(expected, expectedWords, "(), \n");
  auto [word, expectedWord] = llvm::mismatch(words, expectedWords);
  if (word == words.end() && expectedWord == expectedWords.end())
    return {Verdict::Right, ""};
  return {Verdict::WrongValue,
          cat("number ", word - words.begin(), " is ",
              word == words.end() ? StringRef("missing") : *word,
              " instead of ",
              expectedWord == expectedWords.end() ? StringRef("the end")
                                                  : *expectedWord)};
}

static std::vector<std::string> getStages(const Trial &trial) {
  std::vector<std::string> stages = {trial.target.before, trial.variant,
                                     trial.target.after};
  llvm::erase(stages, "");
  return stages;
}

static std::string getPipelineFlag(const Trial &trial) {
  return cat("-pass-pipeline=builtin.module(",
             llvm::join(getStages(trial), ","), ")");
}

namespace {
/// A sample that the interpreter has found to be right.
struct Candidate {
  const Sample *sample;
  std::string expected;
  Verdict *verdict;
};
} // namespace

/// Returns a module that runs `candidates` in turn, each with its own symbols.
static std::string linkSamples(ArrayRef<Candidate> candidates) {
  std::vector<Program> programs;
  for (const Candidate &candidate : candidates) {
    std::string text =
        candidate.sample->definitions + candidate.sample->harness;
    if (candidates.size() == 1)
      return text;
    std::string prefix = cat("@s", programs.size(), "_");
    Program &program = programs.emplace_back();
    program.definitions =
        llvm::join(llvm::to_vector(llvm::split(text, '@')), prefix);
    program.call = cat("  func.call ", prefix, "main() : () -> ()\n");
  }
  return link(programs);
}

/// Transforms, lowers and executes `candidates` together.
static Expected<Verdict> runNatively(const Trial &trial,
                                     ArrayRef<Candidate> candidates) {
  const Tools &tools = trial.tools;
  Recipe recipe;
  recipe.route = tools.route;
  recipe.useNewOps = tools.route != Route::LLVM;
  std::string text = linkSamples(candidates);
  std::optional<Failure> failure;
  if (llvm::Error error =
          filter("mlir-opt", Pipeline{tools.opt, getPipelineFlag(trial)}, text)
              .moveInto(failure))
    return error;
  if (!failure) {
    Pipeline flags = {"-convert-bufferization-to-memref",
                      "-convert-linalg-to-loops", "-scf-forall-to-for"};
    if (llvm::Error error =
            tools.execute(recipe, flags, text).moveInto(failure))
      return error;
  }
  if (failure)
    return Verdict{failure->kind == Failure::Crash ? Verdict::Crash
                                                   : Verdict::Error,
                   failure->detail};
  std::string expected;
  for (const Candidate &candidate : candidates)
    expected += candidate.expected + " ";
  Verdict verdict = compare(text, expected);
  if (verdict.isFailure())
    verdict.detail += " after the lowering";
  return verdict;
}

/// Changes the verdicts of the `candidates` that fail when they are executed.
/// It finds them by halving.
static llvm::Error judgeNatively(const Trial &trial,
                                 ArrayRef<Candidate> candidates) {
  if (candidates.empty())
    return llvm::Error::success();
  // A module can have only one transform script.
  Verdict together{Verdict::Right, ""};
  if (candidates.size() == 1 || trial.variant != "transform-interpreter") {
    if (llvm::Error error = runNatively(trial, candidates).moveInto(together))
      return error;
    if (!together.isFailure())
      return llvm::Error::success();
  }
  if (candidates.size() > 1) {
    size_t half = candidates.size() / 2;
    for (ArrayRef<Candidate> part :
         {candidates.take_front(half), candidates.drop_front(half)})
      if (llvm::Error error = judgeNatively(trial, part))
        return error;
    together.detail += ", but only together with the rest of its batch";
  }
  if (together.isFailure() &&
      llvm::none_of(candidates, [](const Candidate &candidate) {
        return candidate.verdict->isFailure();
      }))
    *candidates.front().verdict = together;
  return llvm::Error::success();
}

/// Sets `expected` to the output, if the pass has changed the sample rightly.
static Verdict judge(const Trial &trial, const Trace &original,
                     const Trace &trace, std::string &expected) {
  if (original.failure)
    return Verdict{Verdict::Invalid, original.failure->detail};
  StringRef whole = original.dumps.front();
  ir::Execution reference = interpret(whole, std::nullopt);
  if (reference.error.empty() && StringRef(reference.output).contains("undef"))
    reference.error = "it prints an undefined value";
  if (!reference.error.empty())
    return Verdict{Verdict::Invalid, "before the pass, " + reference.error};
  if (trace.failure)
    return *trace.failure;
  if (trace.dumps.front() == trace.dumps.back())
    return Verdict{Verdict::Unchanged, ""};

  ir::Execution execution =
      interpret({trace.dumps.back(), whole}, StringRef(reference.output));
  if (!execution.error.empty())
    return Verdict{execution.isUnsupported ? Verdict::Invalid
                                           : Verdict::Undefined,
                   execution.error};
  if (execution.output != reference.output)
    return compare(execution.output, reference.output);
  if (trial.target.freesAll && execution.leaks)
    return Verdict{Verdict::Undefined, "a buffer is not freed"};

  expected = reference.output;
  size_t stage = trial.target.before.empty() ? 0 : 1;
  bool isChanged = ir::getOutline(trace.dumps[stage]) !=
                   ir::getOutline(trace.dumps[stage + 1]);
  return Verdict{isChanged ? Verdict::Right : Verdict::Unchanged, ""};
}

Expected<std::vector<Verdict>> Trial::run(ArrayRef<Sample> samples) const {
  std::vector<std::string> wholes, parts;
  for (const Sample &sample : samples) {
    wholes.push_back(sample.definitions + sample.harness);
    parts.push_back(sample.definitions);
  }
  std::vector<Trace> originals, traces;
  if (llvm::Error error = trace(tools.lowerer, wholes, {}).moveInto(originals))
    return error;
  if (llvm::Error error =
          trace(tools.opt, parts, getStages(*this)).moveInto(traces))
    return error;

  std::vector<Verdict> verdicts(samples.size());
  std::vector<Candidate> candidates;
  for (size_t i = 0; i < samples.size(); ++i) {
    std::string expected;
    verdicts[i] = judge(*this, originals[i], traces[i], expected);
    if (!expected.empty() && (!tools.runner.empty() || !tools.compiler.empty()))
      candidates.push_back({&samples[i], expected, &verdicts[i]});
  }
  if (llvm::Error error = judgeNatively(*this, candidates))
    return error;
  return verdicts;
}

Expected<std::string> Trial::describe(const Sample &sample) const {
  std::string text = sample.definitions + sample.harness;
  std::string comments = cat("// PASSES: \"", getPipelineFlag(*this), "\"\n");
  if (tools.lowerer.empty())
    return comments + text;
  std::vector<Trace> originals;
  if (llvm::Error error = trace(tools.lowerer, text, {}).moveInto(originals))
    return error;
  if (originals[0].failure)
    return comments + text;
  return cat(comments, "// EXPECT: ",
             interpret(StringRef(originals[0].dumps[0]), std::nullopt).output,
             "\n", text);
}
