// Calls `smooth`, which the includer declares, and prints the matrix.
#include <cstdio>

int main() {
  float matrix[6][3];
  for (int i = 0; i < 18; ++i)
    matrix[i / 3][i % 3] = static_cast<float>(i);
  smooth(matrix[0], 6, 3);
  for (const auto &row : matrix)
    std::printf("%g %g %g\n", row[0], row[1], row[2]);
}
