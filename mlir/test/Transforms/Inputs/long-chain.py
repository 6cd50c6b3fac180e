"""Prints a function with 100,000 additions in a chain that starts at a load."""

print("func.func @chain(%x: i32) -> i32 {")
print("%slot = memref.alloca() : memref<i32>")
print("memref.store %x, %slot[] : memref<i32>")
print("%0 = memref.load %slot[] : memref<i32>")
for i in range(100_000):
    print(f"%{i + 1} = arith.addi %{i}, %x : i32")
print("return %100000 : i32\n}")
