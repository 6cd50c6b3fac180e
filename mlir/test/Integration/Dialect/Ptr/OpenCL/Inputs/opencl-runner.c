//===- opencl-runner.c - Runs SPIR-V kernels on an OpenCL device ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   opencl-runner [FILE [--launch KERNEL BLOCKS THREADS ARGUMENT...]...]
//
// Runs kernels of a SPIR-V binary on the first 64-bit device that takes SPIR-V.
// Without a file, it only succeeds if there is such a device. BLOCKS and
// THREADS have up to three sizes, as in `4x2`. An argument is one of:
//
//   TYPE:VALUE              A scalar.
//   in:TYPE:COUNT:VALUES    A buffer in global memory.
//   out:TYPE:COUNT:VALUES   The same, printed after the kernel has run.
//   local:BYTES             A buffer in workgroup memory.
//   null                    A null pointer to global memory.
//
// TYPE is i8, i16, i32, i64, f32 or f64. VALUES is `iota`, for 0, 1, 2 and so
// on, or a list such as `1,2`, which is repeated to fill the buffer.
//
//===----------------------------------------------------------------------===//

#define CL_TARGET_OPENCL_VERSION 210
#include <CL/cl.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { maxDevices = 16, maxArguments = 64 };

static void fail(const char *message, const char *detail) {
  fprintf(stderr, "error: %s: %s\n", message, detail);
  exit(EXIT_FAILURE);
}

static void check(cl_int status, const char *what) {
  if (status == CL_SUCCESS)
    return;
  fprintf(stderr, "error: OpenCL status %d: %s\n", status, what);
  exit(EXIT_FAILURE);
}

static void *allocate(size_t bytes) {
  void *memory = calloc(bytes + 1, 1);
  if (!memory)
    fail("cannot allocate", "out of memory");
  return memory;
}

//===----------------------------------------------------------------------===//
// Arguments
//===----------------------------------------------------------------------===//

typedef struct {
  char kind; // 'i' or 'f'.
  unsigned bits;
  size_t count;
  void *data;
  cl_mem buffer;
  bool isPrinted;
} Argument;

static size_t getBytes(const Argument *argument) {
  return argument->count * (argument->bits / 8);
}

static void setElement(Argument *argument, size_t i, double value) {
  if (argument->kind == 'f' && argument->bits == 32)
    ((float *)argument->data)[i] = (float)value;
  else if (argument->kind == 'f')
    ((double *)argument->data)[i] = value;
  else if (argument->bits == 8)
    ((int8_t *)argument->data)[i] = (int8_t)(int64_t)value;
  else if (argument->bits == 16)
    ((int16_t *)argument->data)[i] = (int16_t)(int64_t)value;
  else if (argument->bits == 32)
    ((int32_t *)argument->data)[i] = (int32_t)(int64_t)value;
  else
    ((int64_t *)argument->data)[i] = (int64_t)value;
}

static void printElement(const Argument *argument, size_t i) {
  if (argument->kind == 'f' && argument->bits == 32)
    printf("%.9g", ((float *)argument->data)[i]);
  else if (argument->kind == 'f')
    printf("%.17g", ((double *)argument->data)[i]);
  else if (argument->bits == 8)
    printf("%d", ((int8_t *)argument->data)[i]);
  else if (argument->bits == 16)
    printf("%d", ((int16_t *)argument->data)[i]);
  else if (argument->bits == 32)
    printf("%d", ((int32_t *)argument->data)[i]);
  else
    printf("%lld", (long long)((int64_t *)argument->data)[i]);
}

static void fill(Argument *argument, const char *values) {
  unsigned bits = argument->bits;
  if (!(argument->kind == 'i' && (bits == 8 || bits == 16)) &&
      !(strchr("if", argument->kind) && (bits == 32 || bits == 64)))
    fail("unknown type for the values", values);
  argument->data = allocate(getBytes(argument));
  const char *next = values;
  for (size_t i = 0; i < argument->count; ++i) {
    if (strcmp(values, "iota") == 0) {
      setElement(argument, i, (double)i);
      continue;
    }
    char *end;
    setElement(argument, i, strtod(next, &end));
    if (end == next || (*end && *end != ','))
      fail("expected numbers", values);
    next = *end ? end + 1 : values;
  }
}

static Argument setArgument(cl_context context, cl_kernel kernel, cl_uint index,
                            const char *text) {
  Argument argument = {.count = 1};
  size_t bytes;
  int length = 0;
  if (strcmp(text, "null") == 0) {
    check(clSetKernelArg(kernel, index, sizeof(cl_mem), NULL), text);
    return argument;
  }
  if (sscanf(text, "local:%zu", &bytes) == 1) {
    check(clSetKernelArg(kernel, index, bytes, NULL), text);
    return argument;
  }
  argument.isPrinted = strncmp(text, "out:", 4) == 0;
  if (!argument.isPrinted && strncmp(text, "in:", 3) != 0) {
    sscanf(text, "%c%u:%n", &argument.kind, &argument.bits, &length);
    if (length == 0)
      fail("expected an argument", text);
    fill(&argument, text + length);
    check(clSetKernelArg(kernel, index, getBytes(&argument), argument.data),
          text);
    return argument;
  }
  sscanf(text, "%*[a-z]:%c%u:%zu:%n", &argument.kind, &argument.bits,
         &argument.count, &length);
  if (length == 0)
    fail("expected a buffer", text);
  fill(&argument, text + length);
  cl_int status;
  argument.buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR,
                                   getBytes(&argument), argument.data, &status);
  check(status, text);
  check(clSetKernelArg(kernel, index, sizeof(cl_mem), &argument.buffer), text);
  return argument;
}

//===----------------------------------------------------------------------===//
// Programs
//===----------------------------------------------------------------------===//

static bool takesSPIRV(cl_device_id device) {
  char languages[1024] = "";
  cl_uint bits = 0;
  clGetDeviceInfo(device, CL_DEVICE_IL_VERSION, sizeof languages, languages,
                  NULL);
  clGetDeviceInfo(device, CL_DEVICE_ADDRESS_BITS, sizeof bits, &bits, NULL);
  return bits == 64 && strstr(languages, "SPIR-V");
}

static cl_device_id findDevice(void) {
  cl_platform_id platforms[maxDevices];
  cl_uint numPlatforms = 0;
  clGetPlatformIDs(maxDevices, platforms, &numPlatforms);
  for (cl_uint p = 0; p < numPlatforms && p < maxDevices; ++p) {
    cl_device_id devices[maxDevices];
    cl_uint numDevices = 0;
    clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, maxDevices, devices,
                   &numDevices);
    for (cl_uint d = 0; d < numDevices && d < maxDevices; ++d)
      if (takesSPIRV(devices[d]))
        return devices[d];
  }
  fail("no device", "none has 64-bit addresses and takes SPIR-V");
  return NULL;
}

static cl_program build(cl_context context, cl_device_id device,
                        const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file || fseek(file, 0, SEEK_END) != 0)
    fail("cannot open", path);
  size_t size = (size_t)ftell(file);
  void *binary = allocate(size);
  rewind(file);
  if (fread(binary, 1, size, file) != size)
    fail("cannot read", path);
  fclose(file);

  cl_int status;
  cl_program program = clCreateProgramWithIL(context, binary, size, &status);
  check(status, path);
  free(binary);
  if (clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS) {
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL,
                          &size);
    char *log = allocate(size);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log,
                          NULL);
    fail("cannot build", log);
  }
  return program;
}

/// Runs the kernel that `words` describe: its name, its sizes and its
/// arguments.
static void launch(cl_context context, cl_command_queue queue,
                   cl_program program, char **words, int numWords) {
  if (numWords < 3 || numWords > 3 + maxArguments)
    fail("expected a launch", "KERNEL BLOCKS THREADS ARGUMENT...");
  const char *name = words[0];
  size_t global[3] = {1, 1, 1}, local[3] = {1, 1, 1};
  if (sscanf(words[1], "%zux%zux%zu", global, global + 1, global + 2) < 1 ||
      sscanf(words[2], "%zux%zux%zu", local, local + 1, local + 2) < 1)
    fail("expected sizes", name);
  for (int i = 0; i < 3; ++i)
    global[i] *= local[i];

  cl_int status;
  cl_kernel kernel = clCreateKernel(program, name, &status);
  check(status, name);
  Argument arguments[maxArguments];
  int numArguments = numWords - 3;
  for (int i = 0; i < numArguments; ++i)
    arguments[i] = setArgument(context, kernel, (cl_uint)i, words[3 + i]);
  check(clEnqueueNDRangeKernel(queue, kernel, 3, NULL, global, local, 0, NULL,
                               NULL),
        name);
  check(clFinish(queue), name);

  for (Argument *it = arguments; it != arguments + numArguments; ++it) {
    if (it->isPrinted) {
      check(clEnqueueReadBuffer(queue, it->buffer, CL_TRUE, 0, getBytes(it),
                                it->data, 0, NULL, NULL),
            name);
      printf("%s: [", name);
      for (size_t i = 0; i < it->count; ++i) {
        printElement(it, i);
        fputs(i + 1 == it->count ? "]\n" : ", ", stdout);
      }
    }
    if (it->buffer)
      clReleaseMemObject(it->buffer);
    free(it->data);
  }
  clReleaseKernel(kernel);
}

int main(int argc, char **argv) {
  cl_device_id device = findDevice();
  if (argc < 2)
    return EXIT_SUCCESS;

  cl_int status;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "context");
  cl_command_queue queue =
      clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "queue");
  cl_program program = build(context, device, argv[1]);
  for (int begin = 2, end; begin < argc; begin = end) {
    if (strcmp(argv[begin++], "--launch") != 0)
      fail("expected --launch", argv[begin - 1]);
    for (end = begin; end < argc && strcmp(argv[end], "--launch") != 0;)
      ++end;
    launch(context, queue, program, argv + begin, end - begin);
  }
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return EXIT_SUCCESS;
}
