//===- Symbols.cpp - The names of functions and globals -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A private symbol gets a prefix, which no name of the language or its library
// has.
//
// Any other symbol keeps its name if it can. If not, it gets a prefix in C, and
// keeps its name for the linker through an asm label. That also lets a module
// declare a function of the library with types of its own.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// The keywords of C and C++.
static constexpr StringLiteral kKeywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char class co_await co_return co_yield compl concept const const_cast "
    "consteval constexpr constinit continue decltype default delete do double "
    "dynamic_cast else enum explicit export extern false float for friend "
    "goto if inline int long mutable namespace new noexcept not not_eq "
    "nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires restrict return short signed sizeof static "
    "static_assert static_cast std struct switch template this thread_local "
    "throw true try typedef typeid typename typeof typeof_unqual union "
    "unsigned using virtual void volatile while xor xor_eq ";

/// The functions of libm, which also come with a suffix for each type.
static constexpr StringLiteral kMathNames =
    "acos acosh asin asinh atan atan2 atanh cabs cacos cacosh canonicalize "
    "carg casin casinh catan catanh cbrt ccos ccosh ceil cexp cimag clog "
    "clog10 conj copysign cos cosh cpow cproj creal csin csinh csqrt ctan "
    "ctanh dadd ddiv dfma dmul drem dsqrt dsub erf erfc exp exp10 exp2 expm1 "
    "fabs fadd fdim fdiv ffma finite floor fma fmax fmaxmag fmin fminmag fmod "
    "fmul frexp fromfp fromfpx fsqrt fsub gamma getpayload hypot ilogb isinf "
    "isnan j0 j1 jn ldexp lerp lgamma llogb llrint llround log log10 log1p "
    "log2 logb lrint lround modf nan nearbyint nextafter nextdown nexttoward "
    "nextup pow pow10 remainder remquo rint round roundeven scalb scalbln "
    "scalbn setpayload setpayloadsig signbit significand sin sincos sinh sqrt "
    "tan tanh tgamma totalorder totalordermag trunc ufromfp ufromfpx y0 y1 yn ";

/// What else the included headers declare, or a compiler knows by its name.
static constexpr StringLiteral kLibraryNames =
    "BIG_ENDIAN BUFSIZ BYTE_ORDER EOF FILE FILENAME_MAX FOPEN_MAX INFINITY "
    "LITTLE_ENDIAN MAXFLOAT MB_CUR_MAX NAN NFDBITS NULL PDP_ENDIAN RAND_MAX "
    "TMP_MAX WCONTINUED WEXITED WNOHANG WNOWAIT WSTOPPED WUNTRACED abort abs "
    "aligned_alloc alloca asprintf assert at_quick_exit atexit atof atoi atol "
    "atoll basename bcmp bcopy bsearch bzero calloc clearenv clearerr div "
    "dprintf drand48 ecvt errno exit fclose fcvt fd_mask fd_set fdopen feof "
    "ferror fflush ffs ffsl ffsll fgetc fgetpos fgets fileno fopen fork "
    "fpclassify fprintf fputc fputs fread free freopen fscanf fseek fsetpos "
    "ftell fwrite gcvt getc getchar getdelim getenv getline getw i386 imaxabs "
    "index initstate isalnum isalpha isascii isblank iscanonical iscntrl "
    "isdigit iseqsig isfinite isgraph isgreater isgreaterequal isless "
    "islessequal islessgreater islower isnormal isprint ispunct issignaling "
    "isspace issubnormal isunordered isupper isxdigit iszero labs ldiv linux "
    "llabs lldiv longjmp lrand48 main malloc math_errhandling mblen mbstowcs "
    "mbtowc memccpy memchr memcmp memcpy memmem memmove mempcpy memrchr "
    "memset mkdtemp mkstemp mktemp mrand48 offsetof on_exit pclose perror "
    "popen posix_memalign printf pselect putc putchar putenv puts putw qsort "
    "quick_exit rand random realloc reallocarray realpath remove rename "
    "rewind rindex scanf select setbuf setenv setjmp setstate setvbuf signgam "
    "snprintf sprintf srand srand48 srandom sscanf stderr stdin stdout stpcpy "
    "stpncpy strcasecmp strcasestr strcat strchr strcmp strcoll strcpy "
    "strcspn strdup strerror strftime strlen strncasecmp strncat strncmp "
    "strncpy strndup strnlen strpbrk strrchr strsep strsignal strspn strstr "
    "strxfrm system tmpfile tmpnam toascii tolower toupper u_char u_int "
    "u_long u_short uint ulong ungetc unix unreachable unsetenv ushort "
    "va_list valloc vfprintf vfscanf vprintf vscanf vsnprintf vsprintf "
    "vsscanf wcstombs wctomb ";

/// Whole families of names that belong to the implementation.
static constexpr StringLiteral kReservedPattern =
    "^(_[_A-Z]|(EXIT|FD|FP|M|MATH|MLIR|PTRDIFF|SEEK|SIG|SIZE|WCHAR|WINT)_|"
    "HUGE_VAL|SNAN|U?INT.*_|strto|fm(ax|in)imum|f(32|64)x?(add|sub|mul|div))|"
    "^(u?int.*|(ptrdiff|s?size|wchar|max_align|float|double|l*div|time|clock|"
    "off|fpos|key|id|mode|dev|locale))_t$";

namespace {
class ReservedNames {
public:
  ReservedNames() : pattern(kReservedPattern) {
    for (StringRef list : {kKeywords, kLibraryNames})
      for (StringRef name : llvm::split(list, ' '))
        names.insert(name);
    for (StringRef name : llvm::split(kMathNames.rtrim(), ' '))
      for (StringRef suffix : {"", "f", "l", "f16", "f32", "f64", "f128"})
        names.insert((name + suffix).str());
  }

  bool contains(StringRef name) const {
    return names.contains(name) || pattern.match(name) ||
           llvm::isDigit(name.front()) || makeIdentifier(name) != name;
  }

private:
  llvm::StringSet<> names;
  llvm::Regex pattern;
};
} // namespace

/// Returns true if the translation may give this name to a variable.
static bool isVariableName(StringRef name) {
  return name.size() > 1 && name.front() >= 'i' && name.front() <= 'v' &&
         llvm::all_of(name.drop_front(), llvm::isDigit);
}

/// Returns true if every assembler takes `name` for a symbol.
static bool isLabel(StringRef name) {
  return !name.empty() && (llvm::isAlpha(name.front()) || name[0] == '_') &&
         llvm::all_of(name, [](char c) {
           return llvm::isAlnum(c) || StringRef("_.$").contains(c);
         });
}

static bool isExternal(Operation *symbol) {
  if (auto global = dyn_cast<ptr::GlobalOp>(symbol))
    return global.getExternal();
  return cast<func::FuncOp>(symbol).isExternal();
}

/// Makes the public function `main` private, and calls it from C's `main`.
/// With another signature, it only gets another name.
static std::string renameMain(func::FuncOp function, Symbols &symbols,
                              CTarget &target) {
  ArrayRef<Type> results = function.getResultTypes();
  bool hasStatus = results.size() == 1 && results.front().isInteger(32);
  if (function.getNumArguments() || !(results.empty() || hasStatus)) {
    std::string name = target.takeName("mlir_main");
    emitWarning(function.getLoc())
        << "'main' is named '" << name << "', as C allows no such signature";
    return name;
  }
  function.setPrivate();
  std::string name = target.takeName("local_main");
  OpBuilder builder(function);
  symbols.main = emitc::VerbatimOp::create(
      builder, function.getLoc(),
      "\nint main(void) {\n  " +
          (hasStatus ? "return " + name + "()" : name + "();\n  return 0") +
          ";\n}");
  return name;
}

FailureOr<Symbols> ptr_to_emitc::renameSymbols(ModuleOp module, CTarget &target,
                                               bool isHeader) {
  // A variable can only hide a symbol that a function mentions.
  DenseSet<StringAttr> mentioned;
  AttrTypeWalker walker;
  walker.addWalk(
      [&](FlatSymbolRefAttr name) { mentioned.insert(name.getAttr()); });
  if (!isHeader)
    module.walk([&](Operation *op) { walker.walk(op->getAttrDictionary()); });

  Symbols symbols;
  ReservedNames reserved;
  DenseMap<StringAttr, StringAttr> renamed;
  for (auto symbol : module.getOps<SymbolOpInterface>()) {
    if (!isa<func::FuncOp, ptr::GlobalOp>(symbol.getOperation()))
      continue;
    StringAttr old = symbol.getNameAttr();
    std::string name = old.str(), label;
    auto function = dyn_cast<func::FuncOp>(symbol.getOperation());
    if (!symbol.isPublic() && !isExternal(symbol)) {
      symbol.setPrivate();
      name =
          target.takeName("local_" + makeIdentifier(old.getValue().ltrim('_')));
    } else if (name == "main" && function && !function.isExternal()) {
      name = renameMain(function, symbols, target);
    } else if (reserved.contains(name) ||
               (isVariableName(name) && mentioned.contains(old))) {
      if (!isLabel(name))
        return symbol.emitOpError("cannot be converted: a linker only takes "
                                  "letters, digits, '_', '.' and '$' in a "
                                  "name, which starts with a letter or '_'");
      label = name;
      name = target.takeName("mlir_" + makeIdentifier(name));
    }
    symbols.labels[name] = label;
    renamed[old] = StringAttr::get(module.getContext(), name);
    symbol.setName(renamed[old]);
  }

  AttrTypeReplacer replacer;
  replacer.addReplacement([&](FlatSymbolRefAttr name) {
    StringAttr newName = renamed.lookup(name.getAttr());
    return newName ? FlatSymbolRefAttr::get(newName) : name;
  });
  replacer.recursivelyReplaceElementsIn(module);
  return symbols;
}

bool Symbols::contains(Operation *op) const {
  auto symbol = dyn_cast<SymbolOpInterface>(op);
  return symbol && labels.contains(symbol.getName());
}

void ptr_to_emitc::eraseUnusedSymbols(ModuleOp module, const Symbols &symbols) {
  llvm::StringMap<Operation *> unused;
  SmallVector<Operation *> worklist;
  for (Operation &op : *module.getBody()) {
    if (symbols.contains(&op) && !cast<SymbolOpInterface>(op).isPublic())
      unused[SymbolTable::getSymbolName(&op).getValue()] = &op;
    else
      worklist.push_back(&op);
  }
  while (!worklist.empty() && !unused.empty()) {
    forEachWord(worklist.pop_back_val(), [&](StringRef word) {
      if (Operation *symbol = unused.lookup(word)) {
        worklist.push_back(symbol);
        unused.erase(word);
      }
    });
  }
  for (auto &entry : unused)
    entry.getValue()->erase();
}
