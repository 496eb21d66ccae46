# How checkpoints name their modules, and how a `quantization_config` speaks of them.
#
# A module's name is a root, `layers.N.`, and a name such as `self_attn.q_proj`, `linear_attn.in_proj_qkv`,
# `mamba.in_proj`, `mlp.up_proj`, `mlp.experts.0.up_proj` or `mlp.shared_experts.up_proj`.
#
# The configs of compressed-tensors, ModelOpt (also as `hf_quant_config.json`), AWQ, GPTQ, AutoRound, bitsandbytes, FP8,
# Quark, MLX and ExLlama are read. What they ignore stays in 16 bits, by name, glob or `re:` pattern, and so does the head
# unless they give it a format. A checkpoint that mixes formats goes by the one that holds most parameters, and a layer's
# first expert stands for all of its experts.
roots: [model., model.language_model., language_model.model.]
root_words: [model, language_model, backbone, thinker, transformer]
# The first family with a type that starts the config's `model_type` renames words, in this order.
families:
  - types: [nemotron_h]
    roots: [backbone., model., language_model.backbone.]
    renames: {self_attn: mixer, mamba: mixer, mlp: mixer, embed_tokens: embeddings}
  - types: [qwen3_next]
    renames: {shared_experts: shared_expert, in_proj_qkv: in_proj_qkvz, in_proj_z: in_proj_qkvz}
  - types: [qwen]
    renames: {shared_experts: shared_expert}
  - types: [llama4]
    renames: {mlp: feed_forward, shared_experts: shared_expert}
  - types: [gemma4]
    renames: {mlp.experts: experts, mlp.shared_experts: mlp}
  - types: [mixtral, minimax, phimoe, kimi_linear]
    renames: {experts.0.gate_proj: experts.0.w1, experts.0.down_proj: experts.0.w2, experts.0.up_proj: experts.0.w3,
      mlp.experts: block_sparse_moe.experts, mlp.shared_experts: block_sparse_moe.shared_experts}
  - types: [granitemoe]
    renames: {mlp.experts.0: block_sparse_moe, mlp.shared_experts: shared_mlp, mlp: shared_mlp, gate_proj: input_linear,
      up_proj: input_linear, down_proj: output_linear}
  - types: [phi3]
    renames: {q_proj: qkv_proj, k_proj: qkv_proj, v_proj: qkv_proj, gate_proj: gate_up_proj, up_proj: gate_up_proj}
  - types: [step3]
    renames: {mlp.experts.0: moe, mlp.shared_experts: share_expert}
# An engine's name for several matrices that it joins, and the glob that finds them.
fused:
  switch_mlp: experts.0
  experts.gate_up_proj: experts.0.gate_up_proj
  experts.down_proj: experts.0.down_proj
  gate_up_proj: "[gu]*_proj"
  qkv_proj: "[qkv]_proj"
  in_proj_qkvz: "in_proj_[qz]*"
# Parts of the names of what is small, is counted in 16 bits anyway, or is not sized.
not_counted: [gate, router, norm, bias, conv1d, in_proj_a, in_proj_b, a_log, indexer, embed, per_layer, output_layer,
  mtp, nextn, eh_proj, vision, visual, audio, image, projector, merger]

# Keys that list the modules which stay in 16 bits.
lists_of_skipped: [ignore, exclude_modules, exclude, modules_to_not_convert, llm_int8_skip_modules, ignored_layers,
  skip_modules]
# Keys that give modules formats of their own: ModelOpt's, AutoRound's and Quark's.
formats_by_module: [quantized_layers, extra_config, layer_quant_config]
# The first of these words that a method, an algorithm or a type holds gives its format in quantizations.yaml.
format_words: {nvfp4: NVFP4, mxfp4: MXFP4, mx_fp4: MXFP4, nv_fp: NVFP4, fp4: NVFP4, w4a: INT4, int4: INT4, fp8: FP8,
  w8a: INT8, int8: INT8, awq: INT4, gptq: INT4, eetq: INT8}
