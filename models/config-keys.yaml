# Which keys of a model's config.json or GGUF header bear on its cache. A key that tco does not read is refused if it is
# set, and its name holds one of `signs` and none of `harmless`.
signs: [attn, attention, kv, key_value, window, sliding, swa, layer, cache, state, conv, ssm, mamba, linear, index, sparse,
  compress, head, chunk, latent, rank, hybrid, block, pattern, recurr, lru, local, global, share, cla_, use_cla, loop,
  ut_steps, multi_query, query_group, mla, kda, mixer, encoder, sink, memory, interval, retention, delta]
harmless: [
  # Training, sampling and bookkeeping
  activation, dropout, pdrop, layerdrop, use_cache, cache_implementation, attn_implementation, flash_attn, flash_attention,
  output_attentions, output_hidden_states, token_index, ignore_index, token_id, chunk_size_feed_forward, tie_encoder,
  encoder_no_repeat, quantization, classifier, pooler, unsloth, mlp_bias, gradient_checkpointing,
  # Scales, norms, biases and positions
  norm, bias, softcap, logit, scal, multiplier, temperature, clip_qkv, clamp_kqv, rope, rotary, value_residual, lower_bound,
  safe_gate, output_gate, full_rank_gate, use_nope, bidirectional, causal,
  # The kernels' own settings
  mamba_chunk_size, mamba_hidden_act, mamba_kernels, ssm_dtype, cache_dtype, dt_b_c_rms,
  # Feed-forward layers, residual streams and draft layers
  expert, moe, hash_layers, hc_, hyper_connection, attn_res_block, nextn, mtp, vision, audio, image, video, ple_, ngram,
  # How an indexer scores and picks, beside what it keeps
  index_n_heads, indexer_n_heads, indexer.head_count, index_skip_topk, index_kpool_, kpool_select_tail,
  sparse_num_index_heads, sparse_score_type, sparse_init_block, sparse_local_block, sparse_disable_index_value]
