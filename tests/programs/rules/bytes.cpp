// Each function takes an active float through something that has no shadow, and must be refused.
#include <arpa/inet.h>

#include <cstring>
#include <fstream>
#include <sstream>
#include <string>

double __enzyme_autodiff(void *, ...);
#define BYTES(v) reinterpret_cast<char *>(&v)

template <class To, class From> static To bits(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

double record(double x) {
  struct { int id; double value; } sent = {1, x}, back;
  std::string first(BYTES(sent), BYTES(sent) + sizeof sent), second = first;
  std::memcpy(&back, second.c_str(), sizeof back);
  return back.value;
}

double pushed(double x) {
  std::string buffer;
  for (int k = 0; k < 8; k++) buffer.push_back(BYTES(x)[k]);
  return *reinterpret_cast<double *>(&buffer[0]);
}

double overwritten(double x) {
  double pair[2] = {x, x};
  std::string(8, 0).copy(BYTES(pair[1]), 8);
  return pair[0] + pair[1];
}

double line_of_file(double x) {
  std::ofstream("bytes").write(BYTES(x), 8);
  std::ifstream file("bytes");
  std::string line;
  std::getline(file, line);
  return *reinterpret_cast<const double *>(line.data());
}

double by_characters(double x) {
  char text[40] = "";
  FILE *file = tmpfile();
  fprintf(file, "%.17g", x), rewind(file);
  for (int k = 0; k < 39 && !feof(file); k++) text[k] = getc(file);
  return atof(text);
}

double hexadecimal(double x) {
  char text[40];
  sprintf(text, "%lx", bits<unsigned long>(x));
  return bits<double>(strtoul(text, nullptr, 16));
}

double network_order(double x) {
  volatile unsigned wire = (htonl)(bits<unsigned>(float(x)));
  return bits<float>((ntohl)(wire));
}

double environment(double x) {
  setenv("X", std::to_string(x).c_str(), 1);
  return atof(getenv("X"));
}

double slopes() {
  return __enzyme_autodiff((void *)record, 3.0) + __enzyme_autodiff((void *)pushed, 3.0) +
         __enzyme_autodiff((void *)overwritten, 3.0) + __enzyme_autodiff((void *)line_of_file, 3.0) +
         __enzyme_autodiff((void *)by_characters, 3.0) + __enzyme_autodiff((void *)hexadecimal, 3.0) +
         __enzyme_autodiff((void *)network_order, 3.0) + __enzyme_autodiff((void *)environment, 3.0);
}

int main() { return slopes() > 0; }
